// Runs a program on many games at once, and judges each run.
#pragma once

#include <chrono>
#include <functional>

#include "lab/trial.h"
#include "stress/compiler.h"

namespace cirno::stress {

using Clock = std::chrono::steady_clock;

struct Budget {
  std::chrono::milliseconds cpu_time{1000};
  std::size_t memory_mib = 256;
};

class Runner {
 public:
  Runner(process::Command command, Budget budget, unsigned jobs, os::fs::path scratch)
      : command_(std::move(command)), budget_(budget), jobs_(jobs), scratch_(std::move(scratch)) {}

  struct Batch {
    std::size_t size;
    // Both are called from several threads. `visit` returns true to skip all later games.
    std::function<Game(std::size_t number)> game;
    std::function<bool(std::size_t number, Game game, Trial trial)> visit;
    std::function<void(std::size_t done)> progress{};
    Clock::time_point deadline = Clock::time_point::max();
  };

  // Returns how many games, from the first, were judged. Every game before one that stops the batch
  // is, so the result does not depend on the number of jobs.
  std::size_t run(const Batch& batch) const;

  // Its time is up once it has spent that long running the program.
  Tester tester(Clock::duration allowance) const;

 private:
  std::optional<Trial> judge(const Game& game, const os::fs::path& folder,
                             const std::atomic<bool>& cancelled) const;

  process::Command command_;
  Budget budget_;
  unsigned jobs_;
  os::fs::path scratch_;
};

process::Limits limits_for(const Budget& budget, std::size_t expected_bytes);

}  // namespace cirno::stress
