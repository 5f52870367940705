#include "judge/tester.h"

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>

namespace cirno {
namespace {

std::size_t surcharge(const Trial& trial) {
  if (trial.verdict == Verdict::MLE) return Budget::kRunsPerFullMemory;
  return trial.verdict == Verdict::TLE ? Budget::kRunsPerTimeout : 0;
}

RunLimits run_limits(const JudgeLimits& limits, const Case& test) {
  constexpr std::size_t kOutputPerAnswerByte = 4;
  return {.cpu_time = limits.cpu_time,
          .wall_time = limits.wall_time(),
          .memory_bytes = limits.memory_mib << 20,
          .output_bytes = kOutputPerAnswerByte * test.expected.size() + limits.spare_output_bytes};
}

}  // namespace

// A costly run ends the executor's batch, so that it is paid for before another can happen.
std::size_t Tester::run(const Batch& batch) {
  struct End {
    bool is_wanted = false;
    std::size_t surcharge = 0;
  };
  const bool counts_runs = left_.runs != kNone;
  std::size_t done = 0;
  while (done < batch.size && completion_ == Completion::Complete) {
    if (left_.runs == 0) {
      completion_ = Completion::OutOfRuns;
      break;
    }
    std::mutex mutex;
    std::map<std::size_t, End> ends;
    const auto task = [&](std::size_t offset) {
      const std::size_t number = done + offset;
      Case test = batch.make(number);
      Executor::Task made{test.input,
                          run_limits(limits_, test),
                          {},
                          batch.environment ? batch.environment(number) : ""};
      made.finish = [&, number, test = std::move(test)](RunResult result) mutable {
        Trial trial = judged(std::move(result), test, comparer_);
        const std::size_t cost = counts_runs ? surcharge(trial) : 0;
        const bool stops = batch.take(number, std::move(test), std::move(trial));
        if (!stops && cost == 0) return false;
        const std::lock_guard lock(mutex);
        ends[number + 1] = {stops, cost};
        return true;
      };
      return made;
    };
    const auto tell = [&](std::size_t more) {
      if (batch.progress) batch.progress(done + more);
    };
    const std::size_t size = std::min(batch.size - done, left_.runs);
    const auto [finished, time_taken] = program_.run({size, task, tell, left_.backstop});
    done += finished;
    const End end = ends[done];
    if (counts_runs) left_.runs -= std::min(left_.runs, finished + end.surcharge);
    left_.backstop -= std::min(left_.backstop, time_taken);
    if (end.is_wanted) break;
    if (finished < size && end.surcharge == 0) completion_ = Completion::OutOfTime;
  }
  return done;
}

Tester::Found Tester::find(std::span<const CaseSource> cases,
                           const std::function<bool(const Case&, const Trial&)>& is_wanted,
                           const std::function<void(std::size_t)>& progress) {
  std::vector<std::unique_ptr<Failure>> wanted(cases.size());
  const auto take = [&](std::size_t number, Case test, Trial trial) {
    if (is_wanted(test, trial))
      wanted[number] = std::make_unique<Failure>(Failure{std::move(test), std::move(trial)});
    return wanted[number] != nullptr;
  };
  Found found{
      run({cases.size(), [&](std::size_t number) { return cases[number](); }, take, {}, progress})};
  if (found.count > 0 && wanted[found.count - 1])
    found.failure = std::move(*wanted[found.count - 1]);
  return found;
}

std::vector<Trial> Tester::test(std::span<const Case> cases,
                                const std::function<bool(const Trial&)>& stop) {
  std::vector<Trial> trials(cases.size());
  const auto take = [&](std::size_t number, const Case& /*test*/, Trial trial) {
    trials[number] = std::move(trial);
    return stop && stop(trials[number]);
  };
  trials.resize(run({cases.size(), [&](std::size_t number) { return cases[number]; }, take}));
  return trials;
}

std::optional<Trial> Tester::test_one(const Case& test) {
  std::vector<Trial> trials = this->test({&test, 1});
  if (trials.empty()) return std::nullopt;
  return std::move(trials.front());
}

}  // namespace cirno
