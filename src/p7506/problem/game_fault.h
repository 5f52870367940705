#pragma once

#include <optional>
#include <span>
#include <vector>

#include "p7506/diagnose/fit.h"
#include "p7506/diagnose/game_tester.h"
#include "p7506/diagnose/size.h"
#include "p7506/diagnose/wrong_line.h"
#include "p7506/rules/promises.h"
#include "stress/fault.h"

namespace cirno {

// A game fault is a fault as this wing knows it: with its game, its clause and its misreading.
struct GameFault {
  GameFailure failure{};
  std::optional<WrongLine> wrong_line{};   // after another verdict than WA, only if one was printed
  std::optional<Hypothesis> misreading{};  // of one part, and confirmed
  std::optional<SizeKind> size{};          // that shrinking could not do without
  // The output is shown with its format mended, since that would hide this fault.
  bool is_reworded = false;
  bool is_of_forgiving_build = false;  // another fault wrecks the judge's build

  Checks checks{};
  Diagnosis diagnosis{};
  Completion shrinking = Completion::Complete;
  std::vector<Hint> hints{};

  Verdict verdict() const { return failure.trial.verdict; }
  bool stands_alone() const { return any_bears(hints, {Hint::Bearing::StandsAlone}); }
  // Returns that of its misreading, or else that of its wrong line.
  std::optional<Clause> clause() const;
  // Also finds its wrong line.
  void set_failure(GameFailure found);
};

// Explains the wrong line by its clause, unless a hint on the output does so.
Sheet why_wrong(const WrongLine& wrong, const Game& game, bool has_hint, bool saw_game = true);

// Puts the fault into the general terms of a report. `fault` may be one of `all`.
Fault general_fault(const GameFault& fault, std::span<const GameFault> all, const Subtask& subtask);

}  // namespace cirno
