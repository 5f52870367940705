// All that `stress` or `check` found. Text, JSON and the page render it, and work nothing out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/compiler.h"
#include "judge/steadiness.h"
#include "p7506/diagnose/diagnose.h"
#include "p7506/diagnose/size.h"
#include "p7506/diagnose/wrong_line.h"
#include "p7506/generate/coverage.h"
#include "p7506/survey/survey.h"
#include "repair/locator.h"
#include "source/compiler_messages.h"
#include "source/hint.h"
#include "source/sanitizer_report.h"

namespace cirno {

// The paths of a failure's files, and the command that replays it.
struct SavedFiles {
  std::string input;
  std::string expected;
  std::string actual;
  std::string replay;
  std::string explain{};  // the command that explains its moves
  std::string errors{};   // if the program wrote to standard error
};

struct Fault {
  Failure failure{};                      // shrunk; `check` leaves the output with its caller
  std::optional<WrongLine> wrong_line{};  // after another verdict than WA, only if one was printed
  Diagnosis diagnosis{};
  std::optional<Description> description{};  // of a fault without a name
  // The output with its format mended or its ending cut off, where that would hide this fault. The
  // wrong line is of this.
  std::optional<std::string> reworded_output{};
  bool is_of_forgiving_build = false;  // another fault wrecks the judge's
  Completion shrinking = Completion::Complete;
  Steadiness steadiness = Steadiness::Steady;
  std::optional<SizeKind> size{};  // that shrinking could not do without
  std::optional<SanitizerFinding> sanitizer{};
  bool lacks_return = false;  // as the sanitizers say, or without them the compiler
  std::vector<Hint> hints{};
  Location location{};
  std::optional<SavedFiles> saved{};  // by the caller, who has the files
};

// Of a program that passed every game.
struct SanitizedPass {
  std::size_t games = 0;  // that were run; fewer than planned if one went wrong or timed out
  bool finished = false;
  std::optional<SanitizerFinding> finding{};
  std::optional<Game> game{};  // on which they objected
};

struct SubtaskResult {
  Subtask subtask;
  Verdict verdict;  // of its first case that fails

  int points() const { return verdict == Verdict::AC ? subtask.points : 0; }
};

// How a game that an earlier version of the program failed fares now.
enum class Mending : std::uint8_t { Mended, Unchanged, FailsOtherwise };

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
  bool is_replay = false;
  bool is_quick = false;
  bool interrupted = false;
  bool more_may_follow = false;           // the faults found kept some situations from being tried
  std::vector<SubtaskResult> subtasks{};  // on the suite; empty if it was not run
  std::vector<Mending> earlier{};
  std::vector<CompilerWarning> warnings{};
  std::vector<Hint> hints{};  // on the source, and on no one fault

  int score() const {
    int points = 0;
    for (const SubtaskResult& result : subtasks) points += result.points();
    return points;
  }
};

struct Report {
  Verdict verdict = Verdict::AC;
  std::optional<StressRun> run{};
  std::vector<Fault> faults{};  // the most basic first
  Diagnosis diagnosis{};        // of the whole output, which one or two misreadings may reproduce
};

}  // namespace cirno
