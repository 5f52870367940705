#include "p7506/shrink/identity.h"

#include "p7506/diagnose/wrong_line.h"

namespace cirno {
namespace {

struct Symptom {
  Verdict verdict = Verdict::AC;
  Clause clause = Clause::Format;
  Card card = Card::None;
  RunEnding ending = RunEnding::Exited;
  Crash crash = Crash::Other;

  bool operator==(const Symptom&) const = default;
};

Symptom symptom_of(const Game& game, const Trial& trial) {
  Symptom symptom{.verdict = trial.verdict, .ending = trial.run.ending, .crash = trial.run.crash};
  if (trial.verdict != Verdict::WA) return symptom;
  const WrongLine wrong = find_wrong_line(game, trial.run.output).value();
  symptom.clause = wrong.clause;
  if (wrong.clause == Clause::CardEffect) symptom.card = wrong.move->card;
  return symptom;
}

bool may_be_overrun(Verdict verdict) { return verdict == Verdict::WA || verdict == Verdict::RE; }

}  // namespace

SameFailure same_symptom(const GameFailure& failure) {
  return [wanted = symptom_of(failure.game, failure.trial)](const Game& game, const Trial& trial) {
    return trial.verdict == wanted.verdict && symptom_of(game, trial) == wanted;
  };
}

SameFailure same_overrun(const GameFailure& failure) {
  if (!may_be_overrun(failure.trial.verdict)) return same_symptom(failure);
  return [](const Game& /*game*/, const Trial& trial) { return may_be_overrun(trial.verdict); };
}

bool any_wrong_answer(const Game& /*game*/, const Trial& trial) {
  return trial.verdict == Verdict::WA;
}

}  // namespace cirno
