#include "repair/board_relay.h"

#include <algorithm>
#include <span>

#include "base/formatted.h"

namespace cirno {
namespace {

using Task = Executor::Task;

// A short leg keeps every core busy to the end of a batch, and loses little when it is stopped.
constexpr std::size_t kLongestLeg = 32;
constexpr std::size_t kFewestLegs = 4;
constexpr std::chrono::milliseconds kTimeForAnotherPlay{20};

std::vector<RunResult> plays_in(std::string_view output, std::span<const Task> leg) {
  constexpr std::string_view kMark = "\x01#";
  std::vector<RunResult> plays;
  while (plays.size() < leg.size()) {
    const std::size_t mark = output.find(kMark);
    const std::size_t end = mark == output.npos ? mark : output.find('\x01', mark + 1);
    if (end == output.npos) break;
    const std::string_view status = output.substr(mark + kMark.size(), end - mark - kMark.size());
    const bool floods = mark > leg[plays.size()].limits.output_bytes;
    plays.push_back({.ending = floods          ? RunEnding::OutputLimit
                               : status == "t" ? RunEnding::CpuLimit
                               : status == "x" ? RunEnding::Crashed
                                               : RunEnding::Exited,
                     .exit_code = status == "0" ? 0 : 1,
                     .output = std::string(output.substr(0, mark))});
    output.remove_prefix(end + 1);
  }
  return plays;
}

}  // namespace

std::size_t BoardRelay::longest_leg(std::size_t batch_size) const {
  const std::size_t longest = std::min(kLongestLeg, batch_size / kFewestLegs);
  return plays_many_ && longest > 1 ? longest : 0;
}

// A trace is read from standard error, so it needs a run of its own.
bool BoardRelay::can_follow(const Task& last, const Task& next) const {
  return last.input == next.input && !next.setting().ends_with("-1");
}

Task BoardRelay::together(Leg leg) const {
  if (leg.size() == 1) return leg.front();
  Task task{leg.front().input, leg.front().limits, {}, "CIRNO_EDIT="};
  for (const Task& play : leg) task.environment += formatted("{};", play.setting());
  task.environment += std::to_string(task.limits.cpu_time.count());
  task.limits.cpu_time += task.limits.cpu_time + leg.size() * kTimeForAnotherPlay;
  task.limits.wall_time += task.limits.cpu_time;
  task.limits.output_bytes *= leg.size();
  return task;
}

std::vector<RunResult> BoardRelay::results_in(RunResult whole, Leg leg) {
  std::vector<RunResult> plays =
      plays_in(leg.size() == 1 ? "" : std::string_view(whole.output), leg);
  if (plays.empty() && leg.size() > 1 && whole.ending == RunEnding::Exited) plays_many_ = false;
  if (plays.empty()) plays.push_back(std::move(whole));
  return plays;
}

}  // namespace cirno
