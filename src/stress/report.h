// All that `stress` or `check` found. Text, JSON and the page render it, and work nothing out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "diagnose/diagnose.h"
#include "diagnose/hint.h"
#include "diagnose/sanitizer_report.h"
#include "diagnose/size.h"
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
  std::optional<SizeKind> size{};  // that shrinking could not do without
  std::optional<SanitizerFinding> sanitizer{};
  std::vector<Hint> hints{};
  std::optional<SavedFiles> saved{};  // by the caller, who has the files
};

// What only `stress` knows.
struct StressRun {
  ProgramFacts program{};
  std::uint64_t seed = 0;
  Subtask subtask = kWholeProblem;
  JudgeLimits limits{};
  std::size_t tests = 0;  // up to and including the first failure
  bool is_full = false;   // it was to try at least the usual number of games
  Coverage coverage{};    // on AC
};

struct Report {
  Verdict verdict = Verdict::AC;
  std::optional<StressRun> run{};
  std::vector<Fault> faults{};
};

}  // namespace cirno
