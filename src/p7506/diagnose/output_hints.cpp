#include "p7506/diagnose/output_hints.h"

#include <map>

#include "base/encoding.h"
#include "base/strings.h"
#include "judge/compare.h"
#include "p7506/diagnose/console_text.h"
#include "p7506/diagnose/prediction.h"
#include "p7506/formats/log_parser.h"
#include "p7506/formats/read_game.h"

namespace cirno {
namespace {

// If every line of the log is there in order, says what else the output holds.
std::optional<Hint> hint_around_the_log(const Game& game, std::string_view output) {
  const auto is_blank = [](std::string_view text) {
    return text.find_first_not_of(" \t\r\n") == text.npos;
  };
  bool saw_text = false;
  const auto is_further_on = [&](const LogLine& line) {
    const std::string text = line.text(game);
    const std::size_t at = output.find(text);
    if (at == output.npos) return false;
    saw_text = saw_text || !is_blank(output.substr(0, at));
    output.remove_prefix(at + text.size());
    return true;
  };
  if (predict(game, {}, is_further_on) != PredictionEnd::Whole) return std::nullopt;
  if (!saw_text && is_blank(output)) {
    return Hint{
        "line-break",
        tr("The text of the log is right, but a line break is missing: end each line with \\n.",
           "输出的内容都对，只是少了换行：每一行的末尾都要输出 \\n。")};
  }
  return Hint{
      "debug-output",
      tr("The whole log is there, with other text among it. If that is debug output, remove it, "
         "or send it to standard error, which the judge ignores.",
         "正确的输出都在，但其中夹着别的内容。如果是调试输出，请删掉，或者改为输出到标准错误（评"
         "测时不比较）。")};
}

// Whether each kind of line is right by itself, and only the way that they are mixed is not.
bool is_log_out_of_order(const Game& game, std::string_view output) {
  std::map<ParsedLine::Kind, LineReader> readers;
  std::size_t lines = 0;
  const auto is_next_of_its_kind = [&](const LogLine& wanted) {
    const std::string text = wanted.text(game);
    const ParsedLine::Kind kind = parse_log_line(text).kind;
    LineReader& reader = readers.try_emplace(kind, output).first->second;
    ++lines;
    while (const auto line = reader.next()) {
      if (*line == text || parse_log_line(*line).kind == kind) return *line == text;
    }
    return false;
  };
  if (predict(game, {}, is_next_of_its_kind) != PredictionEnd::Whole) return false;
  for (LineReader all(output); all.next();) --lines;
  return lines == 0;
}

bool is_a_game(std::string_view output) {
  try {
    return !read_game(source_of(output), "").warning || !contains(output, round_line(1));
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

std::optional<Hint> hint_from_output(const Game& game, std::string_view output,
                                     const WrongLine& wrong, ProgramKind kind) {
  if (!wrong.actual && wrong.number == 1)
    return Hint{"no-output", tr("The output is empty.", "没有任何输出。")};
  if (wrong.ends_early) {
    return Hint{"ends-early",
                wrong.actual
                    ? tr("The output is right as far as it goes, but ends early, in the middle of "
                         "a line. A crash, a time limit or a full buffer leaves it so, as does "
                         "copying only a part.",
                         "已有的输出都正确，但在一行的中间提前结束了。程序崩溃、超时、缓冲区不够大"
                         "，或者只复制了一部分，都会这样。")
                    : tr("The output is right as far as it goes, but ends early. Check that all m "
                         "rounds are played, and that the program does not crash.",
                         "已有的输出都正确，但提前结束了。请检查是否进行了全部 m "
                         "局，以及程序是否中途崩溃。")};
  }
  if (output.starts_with(kUtf8Bom)) {
    return Hint{
        "byte-order-mark",
        tr("The output starts with a byte order mark, which the judge counts as wrong. If an "
           "editor added it, save the file as UTF-8 without a BOM.",
           "输出以 BOM 开头，评测时会被判错。如果是编辑器加上的，请另存为不带 BOM 的 UTF-8。")};
  }
  if (without_invisible(*wrong.actual) == wrong.expected) {
    return Hint{
        "invisible-character",
        tr("The line is right but for a character that cannot be seen, shown above by its code. "
           "Such characters come with text copied from a web page: type that text again.",
           "这一行只是多了一个看不见的字符，上面显示的是它的编码。从网页复制的文字常会带上这种字符"
           "：请手动重新输入。")};
  }
  if (is_log_out_of_order(game, output)) {
    return Hint{
        "out-of-order",
        kind == ProgramKind::Python
            ? tr("Every line of the log is there, in another order. That happens when some lines "
                 "are printed at once and others are kept for later, or when print and "
                 "sys.stdout.buffer are mixed: use only one way.",
                 "每一行都在，只是顺序不对。有的行立即输出、有的行攒到最后才输出，或者混用 print "
                 "和 sys.stdout.buffer，就会这样：请只用一种方式。")
            : tr("Every line of the log is there, in another order. That happens when cout and "
                 "printf are mixed after sync_with_stdio(false): use only one of them.",
                 "每一行都在，只是顺序不对。关闭同步（sync_with_stdio(false)）之后混用 cout 和 "
                 "printf 就会这样：请只用其中一种。"),
        {},
        Hint::Bearing::HidesOthers};
  }
  if (wrong.clause != Clause::Format) return std::nullopt;
  if (const auto own = without_console_text(game, output); own && !find_wrong_line(game, *own)) {
    return Hint{
        "console-text",
        tr("The log is right. The rest is what a console window adds: the echo of the "
           "input, a prompt, or its closing lines. Copy only the program's own output, and "
           "do not call system(\"pause\"). A return value other than 0 there means a crash.",
           "程序的输出是正确的，多出来的是控制台窗口里的内容：回显的输入、命令提示符，或者"
           "结束时的提示。请只复制程序自己的输出，也不要调用 "
           "system(\"pause\")。如果提示的返回值不是 0，说明程序崩溃了。")};
  }
  const bool extra_text =
      !wrong.expected ||
      (!wrong.actual->empty() && without_layout(*wrong.actual) != without_layout(*wrong.expected));
  if (auto hint = extra_text ? hint_around_the_log(game, output) : std::nullopt) return hint;
  if (wrong.number == 1 && is_a_game(output)) {
    return Hint{"swapped",
                tr("The output is a game, not a log: the input has been given in its place.",
                   "这份「输出」其实是一份输入数据：把输入当成输出了。"),
                {},
                Hint::Bearing::HidesOthers};
  }
  return std::nullopt;
}

}  // namespace cirno
