#include "native/generator_relay.h"

#include <algorithm>
#include <optional>

namespace cirno {
namespace {

// Takes what one run wrote off the front of the text, with the mark after it. Returns the last
// character of the mark too, which is the exit code.
std::optional<std::pair<std::string_view, int>> take_marked(std::string_view& text) {
  constexpr std::string_view kEndOfRun = "\1end ";
  const std::size_t mark = text.find(kEndOfRun);
  if (mark == text.npos || mark + kEndOfRun.size() == text.size()) return std::nullopt;
  const std::pair taken{text.substr(0, mark), text[mark + kEndOfRun.size()] - '0'};
  text.remove_prefix(mark + kEndOfRun.size() + 1);
  return taken;
}

}  // namespace

std::size_t GeneratorRelay::longest_leg(std::size_t batch_size) const {
  constexpr std::size_t kMostTapes = 32;
  return forks_ && batch_size > jobs_ ? std::min((batch_size + jobs_ - 1) / jobs_, kMostTapes) : 0;
}

Executor::Task GeneratorRelay::together(Leg leg) const {
  if (leg.size() == 1) return leg.front();
  Task whole{"", leg.front().limits, {}, "CIRNO_TAPE=many"};
  for (const Task& task : leg) {
    whole.input += std::string(task.setting()) + '\0' + task.input;
    for (const std::string& word : task.arguments) whole.input += '\0' + word;
    whole.input += '\1';
  }
  return whole;
}

std::vector<RunResult> GeneratorRelay::results_in(RunResult whole, Leg leg) {
  if (leg.size() == 1) return {std::move(whole)};
  std::vector<RunResult> results;
  std::string_view output = whole.output;
  // Only the end of a long standard error is kept, so its marks would belong to other runs.
  std::string_view errors =
      whole.all_error_bytes > whole.errors.size() ? "" : std::string_view(whole.errors);
  while (results.size() < leg.size()) {
    const auto printed = take_marked(output);
    const auto said = take_marked(errors);
    if (!printed || !said) break;
    results.push_back({.exit_code = printed->second,
                       .output = std::string(printed->first),
                       .errors = std::string(said->first)});
  }
  if (results.size() < leg.size()) forks_ = false;
  return results;
}

}  // namespace cirno
