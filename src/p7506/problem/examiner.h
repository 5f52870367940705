// From a game on which a program fails to a fault: diagnosed, shrunk, run again and given its
// hints.
#pragma once

#include "p7506/shrink/identity.h"
#include "stress/sanitized.h"

namespace cirno {

// What an examiner needs to know beyond the program.
struct Examination {
  Sanitizers& sanitizers;
  const StressRun& run;
  const StressOptions& options;
  Random& random;
};

// The program is for another problem, or opens the wrong input. What it does with a game then tells
// nothing, and no search for further faults or for lines would.
bool is_not_in_the_logic(const Fault& fault);

class Examiner {
 public:
  Examiner(Executor& program, const Subtask& subtask, const Examination& with)
      : program_(program), subtask_(subtask), with_(with) {}

  // The first failure of a run, of which nothing is known. `fault` holds it, and is whole at each
  // step.
  void examine(Fault& fault, const ProgressSink& progress);

  // A further one, which must stay apart from the others: shrinking keeps to what `is_its` accepts.
  // A model of the fault, if there is one, proposes the small game.
  void examine_apart(Fault& fault, const SameFailure& is_its, const RuleVariant* model);

 private:
  void make_small(Fault& fault, const SameFailure& allowed, const RuleVariant* model,
                  const Budget& budget);
  void run_again(Fault& fault, const Failure& original, std::size_t times, bool may_read_clock);
  void ask_sanitizers(Fault& fault);
  void add_hints(Fault& fault, bool small_games_pass);

  Executor& program_;
  Subtask subtask_;
  Examination with_;
};

}  // namespace cirno
