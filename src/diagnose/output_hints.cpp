#include "lab/advice.h"

#include "lab/compare.h"
#include "lab/prediction.h"
#include "text/encoding.h"
#include "text/printable.h"

namespace cirno {
namespace {

// Whether every line of the log is there, in order, among other text.
bool hides_the_log(const Game& game, std::string_view output) {
  const auto is_further_on = [&](const LogLine& line) {
    const std::string text = line.text(game);
    const std::size_t at = output.find(text);
    if (at == output.npos) return false;
    output.remove_prefix(at + text.size());
    return true;
  };
  return predict(game, {}, is_further_on) == Foresight::Whole;
}

}  // namespace

std::optional<Advice> advice_from_output(const Game& game, std::string_view output,
                                         const WrongLine& wrong) {
  if (!wrong.actual && wrong.number == 1) {
    return Advice{"no-output",
                  tr("Nothing was printed. If the program calls freopen, remove that: this problem "
                     "uses standard input and output.",
                     "程序没有任何输出。如果用了 freopen，请删掉：本题使用标准输入输出。")};
  }
  if (!wrong.actual) {
    return Advice{
        "ends-early",
        tr("The output is right as far as it goes, but ends early. Check that all m rounds are "
           "played, and that the program does not crash.",
           "已有的输出都正确，但提前结束了。请检查是否进行了全部 m 局，以及程序是否中途崩溃。")};
  }
  if (output.starts_with(kUtf8Bom)) {
    return Advice{
        "byte-order-mark",
        tr("The output starts with a byte order mark, which the judge counts as wrong. If an "
           "editor added it, save the file as UTF-8 without a BOM.",
           "输出以 BOM 开头，评测时会被判错。如果是编辑器加上的，请另存为不带 BOM 的 UTF-8。")};
  }
  const bool extra_text = !wrong.expected || bare(*wrong.actual) != bare(*wrong.expected);
  if (wrong.clause == Clause::Format && extra_text && !wrong.actual->empty() &&
      hides_the_log(game, output)) {
    return Advice{"debug-output",
                  tr("The whole log is there, with other text among it. Remove debug output, or "
                     "send it to standard error, which the judge ignores.",
                     "正确的输出都在，但其中夹着别的内容。请删掉调试输出，或者改为输出到标准错误（"
                     "评测时不比较）。")};
  }
  return std::nullopt;
}

std::string describe(const Hypothesis& hypothesis, Language language) {
  std::string text;
  for (const auto& [misreading, form] : hypothesis.parts) {
    const Message said = tr("{}: the program behaves as if {}.", "{}：程序的行为相当于「{}」。",
                            misreading->id, form.as_if);
    text += wrapped(said.in(language), "    ");
    text += wrapped(tr("Fix: {}", "改法：{}", misreading->advice).in(language), "    ");
  }
  return text;
}

std::string describe(const std::vector<Advice>& advice, Language language) {
  std::string text;
  for (const Advice& item : advice)
    text += wrapped(item.text.in(language), Phrase{"Hint: ", "提示："}.in(language));
  return text;
}

}  // namespace cirno
