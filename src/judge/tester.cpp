#include "judge/tester.h"

#include <algorithm>
#include <utility>

namespace cirno {

std::vector<Trial> Tester::test_all(std::span<const Game> games) {
  return test(games, [](const Game& /*game*/, const Trial& /*trial*/) { return false; });
}

std::optional<Trial> Tester::test_one(const Game& game) {
  std::vector<Trial> trials = test_all({&game, 1});
  if (trials.empty()) return std::nullopt;
  return std::move(trials.front());
}

namespace {

std::size_t surcharge(const Trial& trial) {
  if (trial.verdict == Verdict::MLE) return Budget::kRunsPerFullMemory;
  return trial.verdict == Verdict::TLE ? Budget::kRunsPerTimeout : 0;
}

}  // namespace

// A costly run ends a batch, so that it is paid for before another can happen.
std::vector<Trial> ProgramTester::test(std::span<const Game> games, const StopAt& stop) {
  std::vector<Trial> trials;
  while (trials.size() < games.size() && completion_ == Completion::Complete) {
    if (left_.runs == 0) {
      completion_ = Completion::OutOfRuns;
      break;
    }
    const std::size_t first = trials.size();
    const std::size_t size = std::min(games.size() - first, left_.runs);
    trials.resize(first + size);
    const auto task = [&](std::size_t number) {
      Trial& kept = trials[first + number];
      return trial_task(games[first + number], limits_, [&](const Game& game, Trial trial) {
        kept = std::move(trial);
        return surcharge(kept) > 0 || stop(game, kept);
      });
    };
    const auto [finished, time_taken] =
        program_.run({.size = size, .task = task, .time_allowed = left_.backstop});
    trials.resize(first + finished);
    const std::size_t extra = finished > 0 ? surcharge(trials.back()) : 0;
    left_.runs -= std::min(left_.runs, finished + extra);
    left_.backstop -= std::min(left_.backstop, time_taken);
    if (finished > 0 && stop(games[trials.size() - 1], trials.back())) break;
    if (finished < size && extra == 0) completion_ = Completion::OutOfTime;
  }
  return trials;
}

}  // namespace cirno
