#pragma once

#include <atomic>

#include "judge/relay.h"

namespace cirno {

// Python takes far longer to start than a generator takes to print a small input, so one
// interpreter forks a run for each of many tapes. tape.py says how it is asked.
//
// Where that goes wrong in any way, each tape gets an interpreter of its own from then on. That is
// so on Windows, for a generator that writes a file, and after a crash or a timeout.
class GeneratorRelay final : public Relay {
 public:
  GeneratorRelay(std::unique_ptr<Executor> generator, unsigned jobs)
      : Relay(std::move(generator)), jobs_(jobs) {}

 private:
  std::size_t longest_leg(std::size_t batch_size) const override;
  Task together(Leg leg) const override;
  std::vector<RunResult> results_in(RunResult whole, Leg leg) override;

  unsigned jobs_;
  std::atomic<bool> forks_ = true;
};

}  // namespace cirno
