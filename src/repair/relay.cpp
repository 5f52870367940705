#include "repair/relay.h"

#include <algorithm>
#include <span>

#include "base/formatted.h"
#include "base/index.h"

namespace cirno {
namespace {

using Task = Executor::Task;

// A short leg keeps every core busy to the end of a batch, and loses little when it is stopped.
constexpr std::size_t kLongestLeg = 32;
constexpr std::size_t kFewestLegs = 4;
constexpr std::chrono::milliseconds kTimeForAnotherPlay{20};

std::string_view setting_of(const Task& task) {
  return std::string_view(task.environment).substr(task.environment.find('=') + 1);
}

Task together(std::span<const Task> leg) {
  Task task{leg.front().input, leg.front().limits, {}, "CIRNO_EDIT="};
  for (const Task& play : leg) task.environment += formatted("{};", setting_of(play));
  task.environment += std::to_string(task.limits.cpu_time.count());
  task.limits.cpu_time += task.limits.cpu_time + leg.size() * kTimeForAnotherPlay;
  task.limits.wall_time += task.limits.cpu_time;
  task.limits.output_bytes *= leg.size();
  return task;
}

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

Executor::BatchResult Relay::run(const Batch& batch) {
  const std::size_t longest = std::min(kLongestLeg, batch.size / kFewestLegs);
  if (!plays_many_ || longest < 2) return board_->run(batch);
  std::vector<Task> tasks;
  tasks.reserve(batch.size);
  for (std::size_t number = 0; number < batch.size; ++number) tasks.push_back(batch.task(number));

  enum class State : std::uint8_t { Waiting, Done, Stops };
  std::vector<State> states(tasks.size(), State::Waiting);
  BatchResult result;
  // A run that is stopped leaves the rest of its leg for another round.
  for (bool has_time = true; has_time && result.finished < tasks.size();) {
    std::vector<std::span<const Task>> legs;
    for (std::size_t number = result.finished; number < tasks.size(); ++number) {
      if (states[number] != State::Waiting) continue;
      const Task* const task = &tasks[number];
      const bool joins = plays_many_ && !legs.empty() && legs.back().size() < longest &&
                         &legs.back().back() + 1 == task &&
                         legs.back().back().input == task->input &&
                         !setting_of(*task).ends_with("-1");
      if (!joins) legs.emplace_back(task, 1);
      if (joins) legs.back() = {legs.back().data(), legs.back().size() + 1};
    }
    const auto task_for = [&](std::size_t number) {
      const std::span<const Task> leg = legs[number];
      Task task = leg.size() == 1 ? leg.front() : together(leg);
      task.finish = [&, leg](RunResult run) {
        std::vector<RunResult> plays =
            plays_in(leg.size() == 1 ? "" : std::string_view(run.output), leg);
        if (plays.empty() && leg.size() > 1 && run.ending == RunEnding::Exited) plays_many_ = false;
        if (plays.empty()) plays.push_back(std::move(run));
        for (std::size_t i = 0; i < plays.size(); ++i)
          states[&leg[i] - tasks.data()] =
              leg[i].finish(std::move(plays[i])) ? State::Stops : State::Done;
        return false;
      };
      return task;
    };
    const auto tell = [&](std::size_t /*legs_done*/) {
      if (batch.progress) batch.progress(result.finished);
    };
    const BatchResult round =
        board_->run({legs.size(), task_for, tell, batch.time_allowed - result.time_taken});
    result.time_taken += round.time_taken;
    has_time = round.finished == legs.size();
    while (result.finished < tasks.size() && states[result.finished] != State::Waiting) {
      if (states[result.finished++] == State::Stops) return result;
    }
  }
  return result;
}

}  // namespace cirno
