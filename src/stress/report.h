// All that `stress` or `check` found. Text, JSON and the page render it, and work nothing out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "diagnose/compiler_messages.h"
#include "diagnose/diagnose.h"
#include "diagnose/hint.h"
#include "diagnose/sanitizer_report.h"
#include "diagnose/size.h"
#include "diagnose/steadiness.h"
#include "generate/coverage.h"
#include "judge/compiler.h"
#include "judge/wrong_line.h"

namespace cirno {

// The paths of a failure's files, and the command that replays it.
struct SavedFiles {
  std::string input;
  std::string expected;
  std::string actual;
  std::string replay;
};

struct Fault {
  Failure failure{};                      // shrunk; `check` leaves the output with its caller
  std::optional<WrongLine> wrong_line{};  // after another verdict than WA, only if one was printed
  Diagnosis diagnosis{};
  Completion shrinking = Completion::Complete;
  Steadiness steadiness = Steadiness::Steady;
  std::optional<SizeKind> size{};  // that shrinking could not do without
  std::optional<SanitizerFinding> sanitizer{};
  std::vector<Hint> hints{};
  std::optional<SavedFiles> saved{};  // by the caller, who has the files
};

// Of a program that passed every game.
struct SanitizedPass {
  std::size_t games = 0;  // that were run; fewer than planned if one went wrong or timed out
  bool finished = false;
  std::optional<SanitizerFinding> finding{};
  std::optional<Deal> deal{};  // on which they objected
};

// What only `stress` knows.
struct StressRun {
  ProgramFacts program{};
  std::uint64_t seed = 0;
  Subtask subtask = kWholeProblem;
  JudgeLimits limits{};
  std::size_t tests = 0;                     // up to and including the first failure
  bool is_full = false;                      // it was to try at least the usual number of games
  Coverage coverage{};                       // on AC
  std::optional<SanitizedPass> sanitized{};  // on AC, where there are sanitizers
  std::string compile_errors{};              // on CE
  std::vector<CompilerWarning> warnings{};
  std::vector<Hint> hints{};  // on the source, and on no one fault
};

struct Report {
  Verdict verdict = Verdict::AC;
  std::optional<StressRun> run{};
  std::vector<Fault> faults{};
};

}  // namespace cirno
