#include "report/wrong_line_text.h"

#include "report/clauses.h"
#include "report/explain.h"
#include "text/card_names.h"
#include "text/rule_names.h"

namespace cirno {

namespace {

void add_row(TerminalText& out, Phrase label, const std::optional<std::string>& line,
             Phrase missing) {
  constexpr std::size_t kLabelColumns = 10;
  constexpr std::size_t kLineColumns = 62;
  const Phrase instead = line ? Phrase{"(an empty line)", "（空行）"} : missing;
  out.add(formatted("{}{}{}\n", kIndent, padded(label.in(out.language()), kLabelColumns),
                    line && !line->empty() ? out.quoted(*line, kLineColumns)
                                           : std::string(instead.in(out.language()))));
}

void add_clause(TerminalText& out, Clause clause, const Message& words) {
  out.say(tr("[{}] {}", "[{}] {}", id(clause), words), kIndent);
}

bool is_about_the_turn(Clause clause) {
  return clause == Clause::RoundStart || clause == Clause::NextPlayer ||
         clause == Clause::SecondCard;
}

}  // namespace

void add_wrong_line(TerminalText& out, const WrongLine& wrong) {
  out.say(tr("Line {} is the first that differs:", "第 {} 行开始出错：", wrong.number));
  if (wrong.number > 1) add_row(out, {"after", "上一行"}, wrong.line_before, {});
  add_line_pair(out, wrong);
}

void add_line_pair(TerminalText& out, const WrongLine& wrong) {
  add_row(out, {"expected", "应当是"}, wrong.expected,
          {"(the end of the log)", "（输出到此结束）"});
  add_row(out, {"yours", "你的输出"}, wrong.actual, {"(nothing more)", "（没有更多输出）"});
}

void add_deciding_clause(TerminalText& out, const WrongLine& wrong, const Game& game) {
  if (wrong.ends_early) return;
  if (!wrong.expected && wrong.clause == Clause::RoundStart) {
    return add_clause(out, wrong.clause,
                      tr("No round follows round m = {}.", "第 m = {} 局之后不再开始新的一局。",
                         game.deal.rounds));
  }
  if (!wrong.move || wrong.clause == Clause::Format)
    return add_clause(out, wrong.clause, statement(wrong.clause));
  const Move& move = *wrong.move;
  out.say(describe_position(move.at, game.names[move.at.seat]), kIndent);
  if (!is_about_the_turn(wrong.clause)) out.add(hand_table(move, out.language()));
  add_clause(out, wrong.clause,
             wrong.clause == move.clause() ? reason(move) : statement(wrong.clause));
  if (move.at.phase == Phase::SecondCard && wrong.clause == move.clause()) {
    out.say(
        tr("Her first card ended DOUBLE, and she has just drawn {}.",
           "第一张牌已经解除了 DOUBLE 效果，并且刚刚摸到了 {}。", list_cards(wrong.previous->drew)),
        kIndent);
  }
  if (wrong.lacks_name) {
    out.say(tr("Your line has no name, as when a seat number is out of range.",
               "你的这一行没有名字，座位编号越界时就会这样。"),
            kIndent);
  }
}

}  // namespace cirno
