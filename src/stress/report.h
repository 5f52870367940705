#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/marks.h"
#include "source/compiler_messages.h"
#include "stress/problem.h"

namespace cirno {

// A plan records what a run was asked to do.
struct RunPlan {
  ProblemFacts problem{};
  std::uint64_t seed = 0;
  JudgeLimits limits{};
  bool is_full = false;  // it was to try at least the usual number of cases
  bool is_replay = false;
  bool wants_all_faults = false;
};

struct BuildReport {
  ProgramFacts program{};
  std::optional<std::string> errors{};  // if it does not compile
  std::vector<CompilerWarning> warnings{};
  std::vector<Hint> hints{};

  void drop_guesses() {
    std::erase_if(warnings, [](const CompilerWarning& warning) { return warning.is_guess; });
  }
};

// This says how a program that passed every case fared under the sanitizers.
struct SanitizedPass {
  std::size_t cases = 0;  // that were run; fewer than planned if one went wrong or timed out
  bool finished = false;
  std::optional<Fault> fault{};  // what they objected to; its verdict is AC
};

// A mending says how a case that an earlier version of the program failed fares now.
enum class Mending : std::uint8_t { Mended, Unchanged, FailsOtherwise };

// A report holds all that one run found.
struct Report {
  RunPlan plan{};
  BuildReport build{};
  std::vector<Mending> earlier{};
  std::size_t tests = 0;  // up to and including the first failure
  std::optional<Marks> marks{};

  SeriesSummary series{};
  std::optional<SanitizedPass> sanitized{};  // of a program that passes

  std::vector<Fault> faults{};   // the most basic first
  Diagnosis diagnosis{};         // of the whole program, which one or two mistakes may account for
  bool more_may_follow = false;  // these faults may hide others
  bool interrupted = false;

  Verdict verdict() const {
    return build.errors ? Verdict::CE : faults.empty() ? Verdict::AC : faults.front().verdict();
  }
  const Fault* sanitizers_objection() const {
    return sanitized && sanitized->fault ? &*sanitized->fault : nullptr;
  }
};

}  // namespace cirno
