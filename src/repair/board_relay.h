#pragma once

#include <atomic>

#include "judge/relay.h"

namespace cirno {

// One run of a C++ board plays many edits on the same input.
//
// CIRNO_EDIT then holds their settings, each followed by ';', and at last the milliseconds that
// each may take. After each play the board writes "\1#STATUS\1" to standard output: the exit code,
// 't' if the time was up, or 'x' after a crash. A board that cannot do this plays the first setting
// and writes no mark, and from then on it gets one edit a run.
//
// Tasks that are played together have no standard error, and their times are not measured.
class BoardRelay final : public Relay {
 public:
  using Relay::Relay;

 private:
  std::size_t longest_leg(std::size_t batch_size) const override;
  bool can_follow(const Task& last, const Task& next) const override;
  Task together(Leg leg) const override;
  std::vector<RunResult> results_in(RunResult whole, Leg leg) override;

  std::atomic<bool> plays_many_ = true;
};

}  // namespace cirno
