#include "diagnose/output_hints.h"

#include "diagnose/prediction.h"
#include "judge/compare.h"
#include "text/encoding.h"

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
  return predict(game, {}, is_further_on) == PredictionEnd::Whole;
}

}  // namespace

std::optional<Hint> hint_from_output(const Game& game, std::string_view output,
                                     const WrongLine& wrong) {
  if (!wrong.actual && wrong.number == 1) {
    return Hint{"no-output",
                tr("Nothing was printed. If the program calls freopen, remove that: this problem "
                   "uses standard input and output.",
                   "程序没有任何输出。如果用了 freopen，请删掉：本题使用标准输入输出。")};
  }
  if (!wrong.actual) {
    return Hint{
        "ends-early",
        tr("The output is right as far as it goes, but ends early. Check that all m rounds are "
           "played, and that the program does not crash.",
           "已有的输出都正确，但提前结束了。请检查是否进行了全部 m 局，以及程序是否中途崩溃。")};
  }
  if (output.starts_with(kUtf8Bom)) {
    return Hint{
        "byte-order-mark",
        tr("The output starts with a byte order mark, which the judge counts as wrong. If an "
           "editor added it, save the file as UTF-8 without a BOM.",
           "输出以 BOM 开头，评测时会被判错。如果是编辑器加上的，请另存为不带 BOM 的 UTF-8。")};
  }
  const bool extra_text =
      !wrong.expected || without_layout(*wrong.actual) != without_layout(*wrong.expected);
  if (wrong.clause == Clause::Format && extra_text && !wrong.actual->empty() &&
      hides_the_log(game, output)) {
    return Hint{"debug-output",
                tr("The whole log is there, with other text among it. Remove debug output, or "
                   "send it to standard error, which the judge ignores.",
                   "正确的输出都在，但其中夹着别的内容。请删掉调试输出，或者改为输出到标准错误（"
                   "评测时不比较）。")};
  }
  return std::nullopt;
}

}  // namespace cirno
