// A layout lists the files in which a judge takes test data.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "p7506/rules/game.h"
#include "p7506/rules/promises.h"

namespace cirno {

// In a contest, the problem and its files go by this name.
inline constexpr std::string_view kContestTask = "card";

struct TestCase {
  const Subtask* subtask;
  std::string stem;  // "card07"
  Game game;
};

enum class JudgeSite : std::uint8_t { Luogu, Hydro, Lemon };

inline constexpr std::array<std::string_view, 3> kJudgeNames = {"luogu", "hydro", "lemon"};

struct JudgeLayout {
  struct File {
    std::string path;
    std::string text;
  };
  std::string data_folder;  // empty, or ends with '/'
  std::vector<File> configs;
  std::vector<std::string> empty_folders{};  // each ends with '/'
};

JudgeLayout layout_for(JudgeSite judge, std::span<const TestCase> cases);

}  // namespace cirno
