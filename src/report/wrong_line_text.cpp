#include "report/wrong_line_text.h"

#include "report/clauses.h"
#include "report/explain.h"
#include "text/card_names.h"
#include "text/rule_names.h"

namespace cirno {

void add_wrong_line(TerminalText& out, const WrongLine& wrong, const Game& game) {
  const Language language = out.language();
  const auto row = [&](Phrase label, const std::optional<std::string>& line, Phrase missing) {
    const std::string shown = !line ? std::string(missing.in(language))
                              : line->empty()
                                  ? std::string(Phrase{"(an empty line)", "（空行）"}.in(language))
                                  : out.quoted(*line, 62);
    return "    " + padded(label.in(language), 10) + shown + '\n';
  };
  std::string text =
      tr("Line {} is the first that differs:\n", "第 {} 行开始出错：\n", wrong.number).in(language);
  if (wrong.number > 1) text += row({"after", "上一行"}, wrong.line_before, {});
  text += row({"expected", "应当是"}, wrong.expected, {"(the end of the log)", "（输出到此结束）"});
  text += row({"yours", "你的输出"}, wrong.actual, {"(nothing more)", "（没有更多输出）"});
  text += '\n';
  if (wrong.move) text += explain_choice(*wrong.move, game.names[wrong.move->at.seat], language);
  if (wrong.move && wrong.move->at.phase == Phase::SecondCard &&
      wrong.clause != Clause::SecondCard) {
    const Message note =
        tr("Her first card ended DOUBLE, and she has just drawn {}.",
           "第一张牌已经解除了 DOUBLE 效果，并且刚刚摸到了 {}。", list_cards(wrong.previous->drew));
    text += wrapped(formatted("[{}] {}", id(Clause::SecondCard), note.in(language)), "    ");
  }
  if (!wrong.move || wrong.move->clause() != wrong.clause) {
    text += wrapped(formatted("[{}] {}", id(wrong.clause), statement(wrong.clause).in(language)),
                    "    ");
  }
  out.add(text);
}

}  // namespace cirno
