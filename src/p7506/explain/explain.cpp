#include "p7506/explain/explain.h"

#include <array>
#include <utility>

#include "base/terminal_text.h"
#include "p7506/formats/log.h"
#include "p7506/rules/card_names.h"
#include "p7506/rules/rule_names.h"

namespace cirno {
namespace {

Message tie_reason(const Move& move, Phrase extreme, const LetterOrder& order) {
  CardSet rivals;
  for (const Card card : move.hand) {
    if (ties(move.at.p, move.card, card)) rivals.add(card);
  }
  const Message others(list_cards(rivals, " and "), list_cards(rivals, "、"));
  return tr("{0} ties with {1} for the {2} p, and comes first in the order {3}.",
            "{0} 和 {1} 得到的 p 并列{2}，按 {3} 的顺序先出 {0}。", name(move.card), others,
            extreme, spelled(order));
}

Message why_chosen(const Move& move) {
  const std::string_view card = name(move.card);
  switch (move.clause()) {
    case Clause::Highest:
      return tr("{} gives the largest safe p.", "在能出的基本牌中，{} 得到的 p 最大。", card);
    case Clause::HighestTie:
      return tie_reason(move, {"largest safe", "最大"}, OfficialRules::kHighestTies);
    case Clause::Lowest:
      return tr("Under DOUBLE with no escape card, {} gives the smallest p.",
                "带有 DOUBLE 效果且没有解牌，{} 得到的 p 最小。", card);
    case Clause::LowestTie:
      return tie_reason(move, {"smallest", "最小"}, OfficialRules::kLowestTies);
    case Clause::Escape:
      return tr("No basic card is safe, so she plays {}, her first in the order {}.",
                "没有能出的基本牌，按 {1} 的顺序打出解牌 {0}。", card,
                spelled(OfficialRules::kEscapes));
    case Clause::DoubleEscape:
      return tr("Under DOUBLE an escape card comes first: {}, her first in the order {}.",
                "带有 DOUBLE 效果时优先出解牌，按 {1} 的顺序打出 {0}。", card,
                spelled(OfficialRules::kEscapes));
    default:
      return tr("No basic card is safe and she has no escape card, so she loses the round.",
                "没有能出的基本牌，也没有解牌，输掉本局。");
  }
}

Message what_follows(const Move& move) {
  Message text;
  if (move.loses()) return text;
  if (OfficialRules::direction_after(move.at, move.card) != move.at.direction) {
    text += tr("The direction reverses.", "出牌方向反转。");
  }
  const Phase next = OfficialRules::phase_after(move.at.phase, move.card);
  if (next == Phase::SecondCard)
    text += tr("DOUBLE ends, and she moves again.", "DOUBLE 效果解除，接着再出一张。");
  if (next == Phase::UnderDouble)
    text += tr("The next player is under DOUBLE.", "下一位玩家将带有 DOUBLE 效果。");
  return text;
}

Message describe_draw(const Move& move) {
  const std::string cards = list_cards(move.drew);
  if (cards.empty()) return tr("The deck is empty.", "牌堆已空。");
  if (move.loses())
    return tr("She discards her hand and draws {}.", "弃掉手牌，重新摸到 {}。", cards);
  return tr("She draws {}.", "摸到 {}。", cards);
}

struct Explainer {
  const Game& game;
  const Focus& focus;
  Language language;
  const ByteSink& sink;
  std::string pending{};
  std::size_t line = 0;
  bool explained = false;

  bool round(std::uint32_t number) {
    if (focus.round && number > *focus.round) return false;
    if (next_line_in_focus(number)) {
      add_heading(round_line(number));
      add(tr(
          "[{}] {}", "[{}] {}", id(Clause::RoundStart),
          number == 1
              ? tr("p is 0, play is clockwise, and seat 1 starts.", "p = 0，顺时针，1 号玩家先出。")
              : tr("p is 0, play is clockwise, nobody is under DOUBLE, and the last loser starts.",
                   "p = 0，顺时针，没有 DOUBLE 效果，上一局的失败者先出。")));
    }
    return line != focus.line;
  }

  bool move(const Move& move) {
    if (next_line_in_focus(move.at.round)) {
      const std::string& player = game.names[move.at.seat];
      add_heading(move_line(printable(player), move));
      Sheet choice;
      add_choice(choice, move, player);
      pending += terminal_text(choice, {language});
      add(describe_draw(move));
      flush_if_full(pending, sink);
    }
    return line != focus.line;
  }

  bool next_line_in_focus(std::uint32_t round) {
    ++line;
    return focus.line.value_or(line) == line && focus.round.value_or(round) == round;
  }

  void add_heading(std::string_view log_line) {
    if (std::exchange(explained, true)) pending += '\n';
    pending += wrapped(log_line, tr("line {}: ", "第 {} 行：", line).in(language));
  }

  void add(const Message& sentence) { pending += wrapped(sentence.in(language), kIndent); }
};

}  // namespace

Message describe_position(const Position& at, std::string_view player) {
  const Phrase direction = at.direction == kClockwise ? Phrase{"clockwise", "顺时针"}
                                                      : Phrase{"counter-clockwise", "逆时针"};
  constexpr std::array<Phrase, kPhaseCount> kPhases = {
      {{"", ""}, {", under DOUBLE", "，带有 DOUBLE 效果"}, {", her second card", "，出第二张牌"}}};
  return tr("{} (seat {}) to move: p = {}, {}{}.", "轮到 {}（{} 号）：p = {}，{}{}。",
            printable(player), at.seat + 1, at.p, direction, kPhases[index(at.phase)]);
}

Message describe_candidate(const Position& at, Card card) {
  if (is_escape(card)) return tr("escape", "解牌");
  const CardResult result = OfficialRules::effect(card, at.p);
  if (!result) return tr("below 64 bits", "超出 64 位");
  if (is_playable(at, card)) return tr("{}", "{}", *result);
  return tr("{}, over {}", "{}，超过 {}", *result, OfficialRules::kLargestSafeP);
}

Message reason(const Move& move) { return why_chosen(move) += what_follows(move); }

part::Choices choices_in(const Move& move) {
  part::Choices choices;
  for (const Card card : move.hand)
    choices.rows.emplace_back(name(card), describe_candidate(move.at, card));
  if (!move.loses()) choices.chosen = move.choice.place;
  return choices;
}

void add_choice(Sheet& out, const Move& move, std::string_view player) {
  out.say_as(Role::Detail, describe_position(move.at, player));
  out.add(choices_in(move));
  out.add(part::Rule{id(move.clause()), reason(move)});
}

GameOutcome write_explanation(const Game& game, const Focus& focus, Language language,
                              const ByteSink& sink) {
  if (focus.round > game.deal.rounds) {
    throw Error(tr("there is no round {0}: the game has {1} round{2}",
                   "没有第 {0} 局：游戏只有 {1} 局", *focus.round, game.deal.rounds,
                   plural(game.deal.rounds)));
  }
  Explainer explainer{game, focus, language, sink};
  const GameOutcome outcome = play(game.deal, explainer);
  sink(explainer.pending);
  if (explainer.explained || outcome.ending == GameEnding::DeckRanOut ||
      outcome.ending == GameEnding::Overflow) {
    return outcome;
  }
  if (focus.round)
    throw Error(
        tr("line {} is not in round {}", "第 {} 行不在第 {} 局中", *focus.line, *focus.round));
  throw Error(tr("there is no line {}: the log has {} lines", "没有第 {} 行：输出只有 {} 行",
                 *focus.line, explainer.line));
}

}  // namespace cirno
