// A program's run on one game, judged.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <string_view>

#include "judge/executor.h"
#include "p7506/rules/game.h"

namespace cirno {

enum class Verdict : std::uint8_t { AC, WA, RE, TLE, MLE, OLE, CE };

constexpr std::string_view name(Verdict verdict) {
  return std::array<std::string_view, 7>{
      "AC", "WA", "RE", "TLE", "MLE", "OLE", "CE"}[index(verdict)];
}

// What the judge allows for one game.
struct JudgeLimits {
  std::chrono::milliseconds cpu_time{1000};
  std::size_t memory_mib = 256;
  std::size_t spare_output_bytes = 1 << 20;  // room for debug lines, beyond a few times the log

  // For a program that sleeps or waits.
  std::chrono::milliseconds wall_time() const { return 2 * cpu_time + std::chrono::seconds(1); }
};

struct Trial {
  Verdict verdict = Verdict::AC;
  RunResult run{};
  std::size_t wrong_line = 0;  // 0 if none
};

struct Failure {
  Game game;
  Trial trial;
};

// The task of running the game. `finish` gets it back, with the verdict.
Executor::Task trial_task(Game game, const JudgeLimits& limits,
                          std::function<bool(Game, Trial)> finish);

}  // namespace cirno
