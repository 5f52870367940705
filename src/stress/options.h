#pragma once

#include <functional>
#include <vector>

#include "judge/tester.h"
#include "repair/locator.h"

namespace cirno {

struct StressOptions {
  static constexpr std::size_t kUsualTests = 1000;

  std::vector<CaseSource> given{};  // the user's own cases; all of them are tried, and first
  std::vector<Failure> earlier{};   // of an earlier version of the program; tried before those
  std::size_t tests = kUsualTests;
  std::uint64_t seed = 0;
  JudgeLimits limits{};
  bool quick = false;                   // the run stops after the first fault, and gives no score
  bool locates = true;                  // it looks for the line of each fault, unless it is quick
  bool sanitizes_a_named_fault = true;  // that takes a build, and seldom adds to the name

  // Shrinking takes some hundred runs, and so does naming each fault. What is left pays for a few
  // timeouts.
  Budget shrinking_budget{2'000, std::chrono::seconds(60)};
  Budget naming_budget{2'500, std::chrono::seconds(60)};
  // The usual slips are among the first few hundred edits.
  EditAllowance edit_allowance{12'000, 8, std::chrono::seconds(30), false, 5};

  // A replay tries only the user's own cases.
  bool is_replay() const { return tests <= given.size(); }
  bool wants_all_faults() const { return !quick && !is_replay(); }
};

struct Report;

struct Progress {
  enum class Stage : std::uint8_t {
    Compiling,
    Testing,
    Shrinking,
    Sanitizing,
    Surveying,
    Scoring,
    Locating
  };

  Stage stage = Stage::Compiling;
  std::size_t done = 0;            // of the stage's cases, faults or edits
  std::size_t total = 0;           // 0 if it is not known
  std::size_t fault = 0;           // the number of the one that is being located
  const Report* report = nullptr;  // whenever it has gained something
  bool has_first_fault = false;    // once, as soon as the report shows it
  std::size_t copy = 0;            // the edited one that `fix` is testing, from 1
  Phrase unit{};
};

// It is called often, from the thread that runs the loop.
using ProgressSink = std::function<void(const Progress&)>;

}  // namespace cirno
