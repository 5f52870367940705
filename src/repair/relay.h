#pragma once

#include <atomic>
#include <memory>

#include "judge/executor.h"

namespace cirno {

// Starting a program takes far longer than playing a small case, so a relay has one run of a board
// play many edits on the same input.
//
// CIRNO_EDIT then holds their settings, each followed by ';', and at last the milliseconds that
// each may take. After each play the board writes "\1#STATUS\1" to standard output: the exit code,
// 't' if the time was up, or 'x' after a crash. A board that cannot do this plays the first setting
// and writes no mark, and from then on it gets one edit a run.
class Relay final : public Executor {
 public:
  explicit Relay(std::unique_ptr<Executor> board) : board_(std::move(board)) {}

  // Tasks that are played together have no standard error, and their times are not measured.
  BatchResult run(const Batch& batch) override;
  void pause(Duration time) override { board_->pause(time); }

 private:
  std::unique_ptr<Executor> board_;
  std::atomic<bool> plays_many_ = true;
};

}  // namespace cirno
