#include "judge/trial.h"

#include <utility>

#include "judge/compare.h"
#include "p7506/formats/game_file.h"
#include "p7506/formats/log.h"

namespace cirno {
namespace {

constexpr std::size_t kOutputPerLogByte = 4;

// Of what a program printed past the length of the log before it was stopped.
constexpr std::size_t kKeptExcess = 64 << 10;

Verdict verdict_of(const RunResult& run, bool output_is_right) {
  if (run.succeeded()) return output_is_right ? Verdict::AC : Verdict::WA;
  switch (run.ending) {
    case RunEnding::CpuLimit:
    case RunEnding::WallLimit: return Verdict::TLE;
    case RunEnding::MemoryLimit: return Verdict::MLE;
    case RunEnding::OutputLimit:
    case RunEnding::FileLimit: return Verdict::OLE;
    default: return Verdict::RE;
  }
}

Trial judged(RunResult run, std::string_view expected) {
  const std::size_t wrong_line = first_difference(expected, run.output).value_or(0);
  if (!run.succeeded()) run.output = run.output.substr(0, expected.size() + kKeptExcess);
  return {verdict_of(run, wrong_line == 0), std::move(run), wrong_line};
}

}  // namespace

Executor::Task trial_task(Game game, const JudgeLimits& limits,
                          std::function<bool(Game, Trial)> finish) {
  std::string expected = log_text(game);
  Executor::Task task{
      .input = input_text(game),
      .limits = {.cpu_time = limits.cpu_time,
                 .wall_time = limits.wall_time(),
                 .memory_bytes = limits.memory_mib << 20,
                 .output_bytes = kOutputPerLogByte * expected.size() + limits.spare_output_bytes},
      .finish = {}};
  task.finish = [game = std::move(game), expected = std::move(expected),
                 finish = std::move(finish)](RunResult run) mutable {
    return finish(std::move(game), judged(std::move(run), expected));
  };
  return task;
}

}  // namespace cirno
