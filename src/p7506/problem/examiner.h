#pragma once

#include "base/random.h"
#include "p7506/problem/game_fault.h"
#include "p7506/shrink/identity.h"
#include "stress/session.h"

namespace cirno {

// An examiner takes a game on which a program fails, shrinks it, runs it again, and gives it its
// hints. It names nothing: the survey does that.
class Examiner {
 public:
  // `program` is the session's own, or stands in for it.
  Examiner(Session& session, Executor& program, const Subtask& subtask, Random& random)
      : session_(session),
        program_(program),
        limits_(session.options.limits),
        subtask_(subtask),
        random_(random) {}

  // Nothing is known yet of the first failure of a run. `fault` holds it, and is whole at each
  // step. Returns whether the sanitizers were left out, since the fault may well get a name.
  bool examine_first(GameFault& fault);

  // A further fault must stay apart from the others, so shrinking keeps to what `is_its` accepts.
  // A model of the fault, if there is one, proposes the small game.
  void examine_apart(GameFault& fault, const SameFailure& is_its, const RuleVariant* model);

  void ask_sanitizers(GameFault& fault);

 private:
  // Returns whether the model could do it.
  bool make_small(GameFault& fault, const SameFailure& allowed, const RuleVariant* model,
                  const Budget& budget);
  void run_again(GameFault& fault, const GameFailure& original, std::size_t times,
                 bool may_read_clock);
  void add_hints(GameFault& fault, bool is_modelled, bool small_games_pass);

  Session& session_;
  Executor& program_;
  JudgeLimits limits_;
  Subtask subtask_;
  Random& random_;
};

}  // namespace cirno
