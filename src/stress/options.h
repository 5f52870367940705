#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "judge/tester.h"
#include "p7506/rules/promises.h"
#include "repair/locator.h"

namespace cirno {

struct StressOptions {
  static constexpr std::size_t kUsualTests = 1000;

  std::vector<Game> own_games{};   // valid; tried first, and all of them
  std::vector<Failure> earlier{};  // of an earlier version of the program; tried before those
  std::size_t tests = kUsualTests;
  std::uint64_t seed = 0;
  Subtask subtask = kWholeProblem;
  JudgeLimits limits{};
  bool quick = false;   // stop after the first failure, and give no score
  bool locates = true;  // looks for the line of each fault, unless it is quick
  bool scores_a_failure = true;
  bool sanitizes_a_named_fault = true;  // which takes a build, and seldom adds to the name

  // A diagnosis takes under a hundred runs, and shrinking some hundreds. What is left pays for a
  // few timeouts.
  Budget diagnosis_budget{600, std::chrono::seconds(60)};
  Budget shrinking_budget{2'000, std::chrono::seconds(60)};
  // Telling faults apart takes some hundred runs for each.
  Budget survey_budget{2'500, std::chrono::seconds(60)};
  // The usual slips are among the first few hundred edits.
  EditAllowance edit_allowance{10'000, 3, std::chrono::seconds(30)};

  // Only the user's own games are to be tried.
  bool is_replay() const { return tests <= own_games.size(); }
};

struct Fault;
struct Report;

struct Progress {
  enum class Stage : std::uint8_t {
    Compiling,
    Testing,
    Diagnosing,
    Shrinking,
    Sanitizing,
    Surveying,
    Scoring,
    Locating
  };

  Stage stage = Stage::Compiling;
  std::size_t games_done = 0;          // after Testing, the number of the game that failed
  std::size_t games = 0;               // while Locating, both count edits
  std::size_t faults = 0;              // while Surveying, so far; while Locating, its number
  const Fault* first_fault = nullptr;  // once, as soon as it is known
  const Report* so_far = nullptr;      // whenever it has gained something
  std::size_t copy = 0;                // the edited one that `fix` is testing, from 1
};

// Called often, from the thread that runs the loop.
using ProgressSink = std::function<void(const Progress&)>;

}  // namespace cirno
