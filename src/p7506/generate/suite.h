// A suite is a set of tests for a judge.
#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <vector>

#include "p7506/formats/judge_layout.h"
#include "p7506/generate/coverage.h"

namespace cirno {

// This deals the games of a suite when they are first asked for, since a wrong program fails the
// first games of most subtasks.
class SuiteDealer {
 public:
  struct Place {
    const Subtask* subtask;
    std::size_t number;  // within the subtask
    std::string stem;
  };

  static std::vector<Place> places();

  explicit SuiteDealer(std::uint64_t seed);

  // It may be called from many threads.
  Game game_at(const Place& place);

 private:
  struct Part {
    const Subtask& subtask;
    Random random;
    Coverage covered{};
    std::vector<Game> games{};

    void deal_at_least(std::size_t count);
  };

  bool reaches_everything();

  std::mutex mutex_;
  std::vector<Part> parts_;
};

struct Suite {
  std::vector<TestCase> cases;  // by subtask, and within it by size
  Coverage coverage;
};

Suite make_suite(std::uint64_t seed);

}  // namespace cirno
