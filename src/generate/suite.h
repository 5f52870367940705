// A set of tests for a judge.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "lab/coverage.h"

namespace cirno {

struct Case {
  const Subtask* subtask;
  std::string stem;  // "card07"
  Game game;
};

struct Suite {
  std::vector<Case> cases;  // by subtask, and within it by size
  Coverage coverage;
};

Suite make_suite(std::uint64_t seed);

enum class Judge : std::uint8_t { Luogu, Hydro };

inline constexpr std::array<std::string_view, 2> kJudgeNames = {"luogu", "hydro"};

struct JudgeLayout {
  struct File {
    std::string path;
    std::string text;
  };
  std::string data_folder;  // empty, or ends with '/'
  std::vector<File> configs;
};

JudgeLayout layout_for(Judge judge, const Suite& suite);

}  // namespace cirno
