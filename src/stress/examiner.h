// From a game on which a program fails to a fault: diagnosed, shrunk, run again and given its
// hints.
#pragma once

#include "stress/sanitized.h"

namespace cirno {

class Examiner {
 public:
  Examiner(Executor& program, Sanitizers& sanitizers, const StressRun& run,
           const StressOptions& options, const ProgressSink& progress);

  Fault examine(Failure failure);

 private:
  void tell(Progress::Stage stage) const { progress_({stage, run_.tests}); }
  void make_small(Fault& fault);
  void run_again(Fault& fault, const Failure& original);
  void add_hints(Fault& fault);

  Executor& program_;
  Sanitizers& sanitizers_;
  const StressRun& run_;
  const StressOptions& options_;
  const ProgressSink& progress_;
  Subtask subtask_;
  Random random_;
};

}  // namespace cirno
