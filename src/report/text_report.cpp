#include "stress/report.h"

#include "lab/compare.h"
#include "os/platform.h"
#include "text/printable.h"

namespace cirno::stress {
namespace {

constexpr std::size_t kLongestShownGame = 400;

std::string quoted_lines(std::string_view text, std::size_t most) {
  std::string shown;
  Lines lines(text);
  for (std::size_t count = 0; const auto line = lines.next(); ++count) {
    if (count == most) return shown + "    ...\n";
    shown += "    " + excerpt(*line, 160) + '\n';
  }
  return shown;
}

std::string_view last_lines(std::string_view text, std::size_t count) {
  std::size_t start = text.find_last_not_of("\r\n");
  while (count-- > 0 && start != text.npos)
    start = start == 0 ? text.npos : text.rfind('\n', start - 1);
  return text.substr(start + 1);
}

class Report {
 public:
  Report(const Findings& findings, const Options& options, Language language)
      : findings_(findings), options_(options), language_(language) {}

  std::string text(const std::optional<Saved>& saved) && {
    if (findings_.verdict == Verdict::CE) {
      say(tr("CE: {} does not compile.", "CE：{} 编译失败。", printable(options_.program)));
      text_ += '\n' + quoted_lines(findings_.compiler_errors, 20);
      if (findings_.compiler_errors.empty())
        say(tr("The compiler gave no reason; it may have run out of time or memory.",
               "编译器没有给出原因，可能是编译超时或内存不足。"));
    } else if (findings_.failure) {
      add_failure(*findings_.failure);
    } else {
      add_pass();
    }
    if (findings_.newer_standard) {
      say(
          tr("Note: the program needs -std={}. Luogu's default is C++14, so choose the newer one "
             "there.",
             "注意：程序需要 -std={} 才能编译。洛谷默认是 C++14，提交时请选择对应的语言。",
             *findings_.newer_standard));
    }
    if (saved) add_saved(*saved);
    return std::move(text_);
  }

 private:
  void say(const Message& message) { text_ += wrapped(message.in(language_)); }

  void add_pass() {
    const Tally total = tally(findings_.coverage, options_.subtask);
    say(tr("AC: no failure in {0} game{1} (seed {2}).", "AC：{0} 组数据全部通过（随机种子 {2}）。",
           findings_.tests, plural(findings_.tests), options_.seed));
    say(tr("They reached {0} of the {1} situations that a solution can get wrong:",
           "在 {1} 种容易写错的情形中，覆盖了 {0} 种：", total.reached, total.possible));
    text_ += coverage_table(findings_.coverage, options_.subtask, language_);
    say(tr("That is evidence, and no proof, that the program is right.",
           "通过这些数据，并不能证明程序正确。"));
    if (findings_.tests < Options::kUsualTests) {
      say(tr("For a full run, leave out --tests.", "去掉 --tests 可以进行完整的对拍。"));
    }
  }

  void add_failure(const Failure& failure) {
    const auto& [game, trial] = failure;
    const Deal& deal = game.deal;
    say(tr("{0} on game {1} (seed {2}), shrunk to n = {3}, m = {4}, k = {5}:",
           "{0}：第 {1} 组数据出错（随机种子 {2}），已缩小到 n = {3}，m = {4}，k = {5}：",
           name(trial.verdict), findings_.tests, options_.seed, deal.players(), deal.rounds,
           deal.deck.size()));
    const std::string input = input_text(game);
    if (input.size() <= kLongestShownGame && deal.players() <= 5) {
      Lines lines(input);
      while (const auto line = lines.next()) text_ += wrapped(*line, "    ");
    } else {
      text_ += wrapped(Phrase{"(too long to show here)", "（数据较长，不在此显示）"}.in(language_),
                       "    ");
    }
    text_ += '\n';
    if (trial.verdict != Verdict::WA) add_cause(trial);
    // After a crash the last line may be cut short, and the rest lost in a buffer.
    const std::string output = os::from_local_text(
        trial.verdict == Verdict::RE
            ? std::string_view(trial.output).substr(0, trial.output.rfind('\n') + 1)
            : trial.output);
    const std::optional<WrongLine> wrong = find_wrong_line(game, output);
    if (wrong && (trial.verdict == Verdict::WA || wrong->actual))
      text_ += cirno::describe(*wrong, game, language_) + '\n';
    if (trial.verdict == Verdict::WA) add_diagnosis();
    if (const auto& fault = findings_.fault) {
      say(tr("Sanitizers point at {}:{}: {}", "sanitizer 指出问题在 {}:{}：{}",
             printable(options_.program), fault->line, excerpt(fault->what, 160)));
      text_ += "    " + excerpt(fault->code, 72) + '\n';
    }
    text_ += cirno::describe(findings_.advice, language_);
  }

  void add_cause(const Trial& trial) {
    say(trial.cause);
    if (trial.verdict != Verdict::RE || trial.errors.empty()) return;
    say(tr("Its standard error ends with:", "标准错误的最后几行是："));
    text_ += quoted_lines(last_lines(trial.errors, 5), 5);
  }

  void add_diagnosis() {
    if (!findings_.diagnosis)
      return say(tr("No known misreading predicts this program's output.",
                    "已知的误解都无法解释这个程序的输出。"));
    say(tr("Diagnosis, confirmed on {} fresh games:", "诊断结果（已用 {} 组新数据验证）：",
           findings_.diagnosis->fresh_games));
    text_ += cirno::describe(findings_.diagnosis->hypothesis, language_);
  }

  // Not wrapped: these are for copying.
  void add_saved(const Saved& saved) {
    const auto file_name = [](const std::string& path) {
      return os::to_utf8(os::to_path(path).filename());
    };
    text_ += tr("\nSaved: {}, {}, {}\nReplay: {}\n", "\n已保存：{}、{}、{}\n重现：{}\n",
                printable(saved.input), file_name(saved.expected), file_name(saved.actual),
                printable(saved.replay))
                 .in(language_);
  }

  const Findings& findings_;
  const Options& options_;
  Language language_;
  std::string text_;
};

}  // namespace

std::string describe(const Findings& findings, const Options& options,
                     const std::optional<Saved>& saved, Language language) {
  return Report(findings, options, language).text(saved);
}

}  // namespace cirno::stress
