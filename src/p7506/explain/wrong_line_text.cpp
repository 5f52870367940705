#include "p7506/explain/wrong_line_text.h"

#include "judge/compare.h"
#include "p7506/explain/clauses.h"
#include "p7506/explain/explain.h"
#include "p7506/rules/card_names.h"
#include "p7506/rules/rule_names.h"

namespace cirno {

namespace {

bool is_about_the_turn(Clause clause) {
  return clause == Clause::RoundStart || clause == Clause::NextPlayer ||
         clause == Clause::SecondCard;
}

}  // namespace

part::Difference brief_difference(const WrongLine& wrong) {
  return {wrong.number, wrong.expected, wrong.actual,
          std::vector(wrong.number > 1 ? 1 : 0, wrong.line_before),
          part::Difference::View::AfterOneLine};
}

part::Difference difference_in(const Game& game, std::string_view log, const WrongLine& wrong) {
  constexpr std::size_t kMostLinesBefore = 15;
  constexpr std::size_t kLongestDeck = 400;
  const auto is_heading = [](std::string_view line) {
    return line.starts_with("Round ") && line.ends_with(':');
  };
  part::Difference difference = brief_difference(wrong);
  std::vector<std::string>& before = difference.before =
      difference_at(wrong.number, wrong.number - std::min(wrong.number, kMostLinesBefore), log, "")
          .before;
  auto first = before.end();
  int headings = is_heading(wrong.expected.value_or("")) ? 1 : 0;
  while (first != before.begin() && headings < 2) headings += is_heading(*--first) ? 1 : 0;
  if (game.deal.deck.size() > kLongestDeck || (headings < 2 && before.size() + 1 < wrong.number))
    return difference;
  before.erase(before.begin(), first);
  difference.view = part::Difference::View::Columns;
  return difference;
}

void add_deciding_clause(Sheet& out, const WrongLine& wrong, const Game& game) {
  const auto add_clause = [&](Message words) {
    out.add(part::Rule{id(wrong.clause), std::move(words)});
  };
  if (wrong.ends_early) return;
  if (!wrong.expected && wrong.clause == Clause::RoundStart) {
    return add_clause(tr("No round follows round m = {}.", "第 m = {} 局之后不再开始新的一局。",
                         game.deal.rounds));
  }
  if (!wrong.move || wrong.clause == Clause::Format) return add_clause(statement(wrong.clause));
  const Move& move = *wrong.move;
  out.say_as(Role::Detail, describe_position(move.at, game.names[move.at.seat]));
  if (!is_about_the_turn(wrong.clause)) out.add(choices_in(move));
  add_clause(wrong.clause == move.clause() ? reason(move) : statement(wrong.clause));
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
