#pragma once

#include <memory>
#include <span>

#include "judge/executor.h"

namespace cirno {

// Starting a program can take far longer than a small task does, so a relay has one run play
// several tasks in a row. Such a row is a leg. Subclasses say how their program is asked for that.
class Relay : public Executor {
 public:
  explicit Relay(std::unique_ptr<Executor> runner) : runner_(std::move(runner)) {}

  BatchResult run(const Batch& batch) final;
  void pause(Duration time) final { runner_->pause(time); }

 protected:
  using Leg = std::span<const Task>;

  // Returns 0 if the tasks of such a batch are to go to the runner as they are.
  virtual std::size_t longest_leg(std::size_t batch_size) const = 0;
  virtual bool can_follow(const Task& /*last*/, const Task& /*next*/) const { return true; }
  virtual Task together(Leg leg) const = 0;
  // Returns the results of the first tasks of the leg, and the others are played again. It may
  // return none only if later legs are shorter. It may be called from several threads.
  virtual std::vector<RunResult> results_in(RunResult whole, Leg leg) = 0;

 private:
  std::unique_ptr<Executor> runner_;
};

}  // namespace cirno
