#include "judge/steadiness.h"

#include <algorithm>

namespace cirno {
namespace {

constexpr std::size_t kRerunsOfATimeout = 2;
constexpr int kSecondsWatched = 2;
constexpr std::chrono::seconds kRerunBackstop{20};

bool was_stopped(const Trial& trial) {
  return trial.verdict == Verdict::TLE || trial.verdict == Verdict::MLE ||
         trial.verdict == Verdict::OLE;
}

// A run that is stopped has printed as much as it had time for.
bool printed_alike(const Trial& a, const Trial& b) {
  const std::string& first = a.run.output;
  const std::string& second = b.run.output;
  return first == second || (was_stopped(a) && second.starts_with(first)) ||
         (was_stopped(b) && first.starts_with(second));
}

// Whether `other` used at least half of the limit that `stopped` met.
bool came_close(const Trial& stopped, const Trial& other, const JudgeLimits& limits) {
  if (stopped.run.ending == RunEnding::WallLimit) return false;
  if (stopped.verdict == Verdict::TLE) return 2 * other.run.cpu_time >= limits.cpu_time;
  return stopped.verdict == Verdict::MLE && 2 * other.run.peak_memory_bytes >= limits.memory_mib
                                                                                   << 20;
}

Steadiness compare_runs(const Trial& first, const Trial& again, const JudgeLimits& limits) {
  if (!printed_alike(first, again)) return Steadiness::Flaky;
  // A runaway meets whichever limit comes first.
  if (first.verdict == again.verdict || (was_stopped(first) && was_stopped(again)))
    return Steadiness::Steady;
  return came_close(first, again, limits) || came_close(again, first, limits)
             ? Steadiness::NearLimit
             : Steadiness::Flaky;
}

}  // namespace

Steadiness steadiness_on(const Failure& failure, std::size_t times, bool may_read_clock,
                         Executor& program, const Comparer& comparer, const JudgeLimits& limits) {
  const bool is_timeout = failure.trial.verdict == Verdict::TLE;
  Tester tester(program, comparer, limits,
                {kRerunsOfATimeout * Budget::kRunsPerTimeout, kRerunBackstop});
  const auto rerun = [&](std::size_t count) {
    const auto differs = [&](const Trial& trial) {
      return compare_runs(failure.trial, trial, limits) != Steadiness::Steady;
    };
    const std::vector<Trial> trials = tester.test(std::vector(count, failure.test), differs);
    return trials.empty() ? Steadiness::Steady : compare_runs(failure.trial, trials.back(), limits);
  };
  Steadiness found =
      rerun(is_timeout || failure.trial.verdict == Verdict::MLE ? std::min(times, kRerunsOfATimeout)
                                                                : times);
  for (int second = 0;
       found == Steadiness::Steady && may_read_clock && !is_timeout && second < kSecondsWatched;
       ++second) {
    program.pause(std::chrono::seconds(1));
    found = rerun(1);
  }
  return found;
}

}  // namespace cirno
