#include "repair/python_player.h"

#include <algorithm>

#include "base/formatted.h"
#include "base/strings.h"
#include "repair/python_replies.h"

namespace cirno {
namespace {

// Starting takes as long as thirty edits do on a small case, or five on a long one.
constexpr std::size_t kSmallestShare = 16;
constexpr std::size_t kLargestShare = 128;
constexpr std::chrono::seconds kTimeToStart{2};
constexpr std::size_t kBytesForATrace = 128 << 10;
// player.py counts only so many steps, and then waits for the clock. That suits a program that has
// much to do, but not one that is known to loop.
constexpr std::size_t kStepsIfItLoops = 200'000;

enum class Played : std::uint8_t { Passed, Failed, OutOfSteps };

struct EditSetting {
  std::size_t most_steps;
  std::ptrdiff_t edit;  // negative for a trace
};

EditSetting setting_of(const Executor::Task& task) {
  const std::string words = std::string(task.setting()) + ' ';
  Replies numbers(words);
  return {numbers.number(), numbers.number<std::ptrdiff_t>()};
}

}  // namespace

std::size_t PythonPlayer::longest_leg(std::size_t batch_size) const {
  return std::clamp((batch_size + 1) / 2, kSmallestShare, kLargestShare);
}

Executor::Task PythonPlayer::together(Leg tasks) const {
  Task whole{"", tasks.front().limits, {}};
  whole.limits.cpu_time = whole.limits.wall_time = kTimeToStart;
  whole.limits.output_bytes = 0;
  if (!file_io_.empty()) whole.arguments = {file_io_};
  const std::string* last_input = nullptr;
  for (const Task& task : tasks) {
    const auto [most_steps, edit] = setting_of(task);
    const Patch patch = edit < 0 ? Patch() : patch_of_(edit);
    const bool is_new = last_input == nullptr || *last_input != task.input;
    // The player has only a wall clock, and may have to wait for a core.
    const Duration time = 2 * task.limits.cpu_time;
    whole.input += formatted(
        "{} {} {} {} {}\n", edit < 0 && loops_ ? std::min(most_steps, kStepsIfItLoops) : most_steps,
        time.count(), task.limits.output_bytes, patch.size(), is_new ? std::ssize(task.input) : -1);
    if (is_new) whole.input += task.input;
    last_input = &task.input;
    for (const auto& [offset, length, text] : patch)
      whole.input += formatted("{} {} {}\n{}", offset, length, text.size(), text);
    whole.limits.wall_time = whole.limits.cpu_time += time;
    whole.limits.output_bytes += task.limits.output_bytes + kBytesForATrace;
  }
  return whole;
}

std::vector<RunResult> PythonPlayer::results_in(RunResult whole, Leg tasks) {
  std::vector<RunResult> results;
  Replies replies(whole.output);
  for (const Task& task : tasks) {
    const auto played = static_cast<Played>(replies.number());
    RunResult result{.exit_code = played == Played::Passed ? 0 : 1,
                     .cpu_time = std::chrono::microseconds(replies.number())};
    const std::size_t output_size = replies.number();
    result.all_error_bytes = replies.number();
    result.output = replies.bytes(output_size);
    result.errors = replies.bytes(result.all_error_bytes);
    if (!replies.is_whole()) {
      // The words are those of faulthandler.
      const bool hangs = contains(whole.errors, "Timeout (");
      if (setting_of(task).edit < 0 && (hangs || whole.ending != RunEnding::Exited)) loops_ = true;
      results.push_back({.ending = hangs ? RunEnding::CpuLimit : whole.ending, .exit_code = 1});
      break;
    }
    if (played == Played::OutOfSteps) result.ending = RunEnding::CpuLimit;
    if (output_size > task.limits.output_bytes) result.ending = RunEnding::OutputLimit;
    results.push_back(std::move(result));
  }
  return results;
}

}  // namespace cirno
