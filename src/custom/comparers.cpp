#include "custom/comparers.h"

#include <algorithm>
#include <cmath>

#include <cstdlib>
#include "base/printable.h"
#include "base/strings.h"
#include "judge/compare.h"

namespace cirno {
namespace {

// testlib's exit codes.
constexpr int kWrongAnswer = 1;
constexpr int kWrongFormat = 2;
constexpr int kTooMuchOutput = 4;
constexpr int kPartlyRight = 7;
constexpr int kTooLittleOutput = 8;

// Takes the next word off the text. It is empty at the end.
std::string_view take_word(std::string_view& text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(kBlanks));
  text.remove_prefix(word.size());
  return word;
}

// The page's library has no from_chars for real numbers.
std::optional<double> number_in(std::string_view word) {
  if (word.empty() || word.find_first_not_of("0123456789+-.eE") != word.npos) return std::nullopt;
  const std::string text(word);
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool are_close(std::string_view wanted, std::string_view given, double eps) {
  // Decimal fractions are not exact, so a difference of just `eps` may come out a little larger.
  constexpr double kRoundingError = 1e-15;
  const std::optional<double> right = number_in(wanted);
  const std::optional<double> hers = number_in(given);
  return right && hers &&
         std::abs(*right - *hers) <= (eps + kRoundingError) * std::max(1.0, std::abs(*right));
}

// The two words lie in the two texts. One is empty if its text has ended.
struct Mismatch {
  std::size_t item;
  std::string_view wanted;
  std::string_view given;
};

std::optional<Mismatch> first_mismatch(double eps, std::string_view expected,
                                       std::string_view output) {
  for (std::size_t item = 1;; ++item) {
    const std::string_view wanted = take_word(expected);
    const std::string_view given = take_word(output);
    if (wanted.empty() && given.empty()) return std::nullopt;
    if (wanted != given && !are_close(wanted, given, eps)) return Mismatch{item, wanted, given};
  }
}

std::optional<std::string> line_from(std::string_view word, std::string_view text) {
  constexpr std::size_t kLongest = 200;
  if (word.empty()) return std::nullopt;
  const std::size_t start = word.data() - text.data();
  return (start == 0 || text[start - 1] == '\n' ? "" : "... ") +
         std::string(LineReader(text.substr(start, kLongest)).next().value_or(""));
}

}  // namespace

Comparer::Result compare_within(double eps, const Case& test, std::string_view output) {
  const std::optional<Mismatch> found = first_mismatch(eps, test.expected, output);
  if (!found) return {};
  const auto& [item, wanted, given] = *found;
  const std::size_t line = 1 + std::count(test.expected.data(), wanted.data(), '\n');
  if (wanted.empty() || given.empty()) return {line};
  return {line,
          {tr("Item {} is {} and not {}, which --eps {} does not allow.",
              "第 {0} 项是 {1}，而答案是 {2}，超出了 --eps {3} 允许的误差。", item, excerpt(given),
              excerpt(wanted), eps)}};
}

part::Difference difference_within(double eps, const Case& test, const Trial& trial) {
  const Mismatch found = first_mismatch(eps, test.expected, trial.run.output).value();
  return {trial.wrong_line,
          line_from(found.wanted, test.expected),
          line_from(found.given, trial.run.output),
          {},
          part::Difference::View::Pair};
}

Comparer::Result ask_checker(const Helper& checker, const Case& test, const std::string& output) {
  const RunResult run =
      checker
          .run({{.input = "",
                 .limits = helper_limits(std::chrono::seconds(10)),
                 .finish = {},
                 .arguments = {"input", "output", "answer"},
                 .files = {{"input", test.input}, {"output", output}, {"answer", test.expected}}}})
          .front();
  if (run.succeeded()) return {};
  const std::size_t line = first_difference(test.expected, output).value_or(1);
  const std::string words = last_words_of(run);
  const std::string name = printable(checker.file);
  const int code = run.ending == RunEnding::Exited ? run.exit_code : -1;
  Opinion opinion{words.empty() ? tr("{} says that the output is wrong.", "{} 判定输出有误。", name)
                                : tr("{} says: {}", "{} 的说明：{}", name, words)};
  const bool rejects = code == kWrongAnswer || code == kWrongFormat || code == kTooMuchOutput ||
                       code == kTooLittleOutput;
  // An exception also ends a Python script with exit code 1.
  const bool has_crashed = contains(run.errors, "Traceback (most recent call last)");
  const bool rejects_answer =
      rejects && !LineReader(output).at_end() && !first_difference(test.expected, output);
  if (rejects && !has_crashed && !rejects_answer) return {line, opinion};

  std::string_view said = run.errors;
  const bool tells_points = code == kPartlyRight && take_word(said) == "points";
  if (const std::optional<double> share = tells_points ? number_in(take_word(said)) : std::nullopt;
      share >= 0 && share <= 1) {
    opinion.share = *share;
    return {*share == 1 ? 0 : line, opinion};
  }
  const Message why = code == kPartlyRight ? tr("{} gave points that are not from 0 to 1",
                                                "{} 给出的分数不在 0 到 1 之间", name)
                      : rejects_answer && !has_crashed
                          ? tr("{} rejects the answer itself", "{} 把标准答案也判成了错误", name)
                          : checker.failure_in(run);
  return {
      line,
      {.remark = tr("the checker could not judge an output: {}{}", "checker 无法评判一份输出：{}{}",
                    why, words.empty() ? Message() : tr(": {}", "：{}", words)),
       .is_void = true}};
}

}  // namespace cirno
