#include "judge/relay.h"

namespace cirno {

Executor::BatchResult Relay::run(const Batch& batch) {
  if (longest_leg(batch.size) == 0) return runner_->run(batch);
  std::vector<Task> tasks;
  tasks.reserve(batch.size);
  for (std::size_t number = 0; number < batch.size; ++number) tasks.push_back(batch.task(number));

  enum class State : std::uint8_t { Waiting, Done, Stops };
  std::vector<State> states(tasks.size(), State::Waiting);
  BatchResult result;
  // A run that dies leaves the rest of its leg for another round.
  for (bool has_time = true; has_time && result.finished < tasks.size();) {
    const std::size_t longest = longest_leg(batch.size);
    std::vector<Leg> legs;
    for (std::size_t number = result.finished;
         number < tasks.size() && states[number] != State::Stops; ++number) {
      if (states[number] != State::Waiting) continue;
      const Task* const task = &tasks[number];
      const bool joins = !legs.empty() && legs.back().size() < longest &&
                         &legs.back().back() + 1 == task && can_follow(legs.back().back(), *task);
      if (!joins) legs.emplace_back(task, 1);
      if (joins) legs.back() = {legs.back().data(), legs.back().size() + 1};
    }
    const auto task_for = [&](std::size_t number) {
      const Leg leg = legs[number];
      Task task = together(leg);
      task.finish = [&, leg](RunResult whole) {
        const Task* played = leg.data();
        for (RunResult& own : results_in(std::move(whole), leg)) {
          const bool stops = played->finish(std::move(own));
          states[played++ - tasks.data()] = stops ? State::Stops : State::Done;
          if (stops) return true;
        }
        return false;
      };
      return task;
    };
    const auto tell = [&](std::size_t /*legs_done*/) {
      if (batch.progress) batch.progress(result.finished);
    };
    const BatchResult round =
        runner_->run({legs.size(), task_for, tell, batch.time_allowed - result.time_taken});
    result.time_taken += round.time_taken;
    has_time = round.finished > 0 && result.time_taken < batch.time_allowed;
    while (result.finished < tasks.size() && states[result.finished] != State::Waiting) {
      if (states[result.finished++] == State::Stops) return result;
    }
  }
  return result;
}

}  // namespace cirno
