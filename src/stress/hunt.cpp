#include "stress/hunt.h"

#include <algorithm>
#include <mutex>
#include <utility>

#include "p7506/generate/schedule.h"

namespace cirno {

Hunt hunt(Executor& program, const StressOptions& options, const ProgressSink& progress) {
  const std::vector<Game>& own = options.own_games;
  const std::size_t total = std::max(options.tests, own.size());
  const Schedule schedule(options.seed, options.subtask);
  Hunt found;
  std::mutex mutex;
  std::size_t first_failed = total;

  const auto note_pass = [&](const Game& game) {
    std::unique_lock lock(mutex);
    Coverage coverage = found.coverage;
    lock.unlock();
    coverage.add(game);
    lock.lock();
    found.coverage.add(coverage);
  };
  const auto note_failure = [&](std::size_t number, Failure failure) {
    const std::lock_guard lock(mutex);
    if (number >= first_failed) return;
    first_failed = number;
    found.failure = std::move(failure);
  };
  const auto task = [&](std::size_t number) {
    return trial_task(
        number < own.size() ? own[number] : schedule.game(number - own.size()), options.limits,
        [&, number](Game game, Trial trial) {
          const bool failed = trial.verdict != Verdict::AC;
          failed ? note_failure(number, {std::move(game), std::move(trial)}) : note_pass(game);
          return failed;
        });
  };
  const auto tell = [&](std::size_t done) { progress({Progress::Stage::Testing, done, total}); };
  found.tests = program.run({.size = total, .task = task, .progress = tell}).finished;
  return found;
}

}  // namespace cirno
