#include "custom/generator.h"

#include "base/numbers.h"
#include "base/printable.h"
#include "base/ranges.h"
#include "base/strings.h"

namespace cirno {
namespace {

constexpr std::string_view kDrawsMark = "\1draws ";

std::vector<std::string> with_place_for_seed(std::vector<std::string> arguments) {
  const auto has_place = [](const std::string& word) { return contains(word, "{seed}"); };
  if (none_of(arguments, has_place)) arguments.emplace_back("{seed}");
  return arguments;
}

std::vector<std::string> with_seed(std::vector<std::string> arguments, std::uint64_t seed) {
  for (std::string& word : arguments) word = replaced(word, "{seed}", std::to_string(seed));
  return arguments;
}

}  // namespace

Tape Tape::spelled_out(std::size_t count) const {
  Tape whole = *this;
  for (std::uint64_t place = start.size(); place < count; ++place) {
    std::uint64_t bits = (seed << 32) + (place + 1) * 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    whole.start.push_back(bits ^ bits >> 31);
  }
  whole.start.resize(count);
  return whole;
}

std::vector<Generated> Generator::run(std::span<const Tape> tapes, std::size_t most_draws) const {
  const RunLimits limits = helper_limits(std::chrono::seconds(most_draws == 0 ? 10 : 2));
  const std::vector<std::string> words = with_place_for_seed(arguments);
  std::vector<Executor::Task> tasks;
  for (const Tape& tape : tapes) {
    std::string numbers;
    for (const std::uint64_t number : tape.start) numbers += std::to_string(number) + '\n';
    tasks.push_back({std::move(numbers),
                     limits,
                     {},
                     formatted("CIRNO_TAPE={} {} {}", tape.seed, tape.start.size(), most_draws),
                     with_seed(words, tape.seed)});
  }
  std::vector<Generated> all;
  for (RunResult& run : helper.run(std::move(tasks))) {
    Generated& made = all.emplace_back(
        Generated{.input = replaced(run.output, "\r\n", "\n"), .last_words = last_words_of(run)});
    if (const std::size_t at = run.errors.rfind(kDrawsMark); at != std::string::npos)
      made.draws = parse_start<std::size_t>(run.errors.substr(at + kDrawsMark.size())).value_or(0);
    if (!run.succeeded()) {
      made.failure = tr("{} with the argument{} \"{}\" (see --gen-args)",
                        "{0}，它的参数是 \"{2}\"（见 --gen-args）", helper.failure_in(run),
                        plural(words.size()), printable(joined(words, " ")));
    } else if (items_in(made.input) == 0) {
      made.failure = tr("{} printed nothing, and wrote no file", "{} 没有任何输出，也没有写文件",
                        printable(helper.file));
    }
  }
  return all;
}

std::size_t items_in(std::string_view input) {
  std::size_t count = 0;
  bool is_inside = false;
  for (const char c : input) {
    const bool is_blank = static_cast<unsigned char>(c) <= ' ';
    count += !is_blank && !is_inside ? 1 : 0;
    is_inside = !is_blank;
  }
  return count;
}

}  // namespace cirno
