#include "p7506/explain/wrong_line_text.h"

#include "p7506/explain/clauses.h"
#include "p7506/explain/explain.h"
#include "p7506/rules/card_names.h"

namespace cirno {

namespace {

bool is_about_the_turn(Clause clause) {
  return clause == Clause::RoundStart || clause == Clause::NextPlayer ||
         clause == Clause::SecondCard;
}

}  // namespace

void add_deciding_clause(Sheet& out, const WrongLine& wrong, const Game& game) {
  if (wrong.ends_early) return;
  if (!wrong.expected && wrong.clause == Clause::RoundStart) {
    return out.clause(wrong.clause, tr("No round follows round m = {}.",
                                       "第 m = {} 局之后不再开始新的一局。", game.deal.rounds));
  }
  if (!wrong.move || wrong.clause == Clause::Format)
    return out.clause(wrong.clause, statement(wrong.clause));
  const Move& move = *wrong.move;
  out.say_as(Role::Detail, describe_position(move.at, game.names[move.at.seat]));
  if (!is_about_the_turn(wrong.clause)) out.hand(move);
  out.clause(wrong.clause, wrong.clause == move.clause() ? reason(move) : statement(wrong.clause));
  if (move.at.phase == Phase::SecondCard && wrong.clause == move.clause()) {
    out.say_as(Role::Detail, tr("Her first card ended DOUBLE, and she has just drawn {}.",
                                "第一张牌已经解除了 DOUBLE 效果，并且刚刚摸到了 {}。",
                                list_cards(wrong.previous->drew)));
  }
  if (wrong.lacks_name) {
    out.say_as(Role::Detail, tr("Your line has no name, as when a seat number is out of range.",
                                "你的这一行没有名字，座位编号越界时就会这样。"));
  }
}

}  // namespace cirno
