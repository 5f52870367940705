#include "p7506/explain/clauses.h"

#include "base/printable.h"
#include "p7506/formats/log.h"
#include "p7506/rules/card_names.h"
#include "p7506/rules/rule_names.h"

namespace cirno {
namespace {

std::vector<Card> cards_of(Letter wanted) {
  std::vector<Card> cards;
  for (const Card card : kAllCards) {
    if (is_basic(card) && letter(card) == wanted) cards.push_back(card);
  }
  return cards;
}

}  // namespace

Message aim() {
  return tr(
      "Players hold three cards each, and take turns to play one. The cards change a shared number "
      "p. The aim is not to lose: whoever can only take p over {} loses the round.",
      "每人三张手牌，轮流出牌，改变同一个数 p。目标是不要输：谁无论出哪张牌都会使 p 超过 "
      "{}，谁就输掉本局。",
      OfficialRules::kLargestSafeP);
}

std::vector<CardKind> card_kinds() {
  return {{tr("Basic cards (safe when they leave p <= {})", "基本牌（出牌后 p <= {} 才能打出）",
              OfficialRules::kLargestSafeP),
           {{cards_of(Letter::A), tr("add to p", "p 加上这个数")},
            {cards_of(Letter::B), tr("subtract from p", "p 减去这个数")},
            {cards_of(Letter::C), tr("double p", "p 乘以 2")},
            {cards_of(Letter::D), tr("halve p, rounding down", "p 除以 2，向下取整")},
            {cards_of(Letter::E), tr("set p", "p 变为这个数")}}},
          {tr("Escape cards (they leave p alone)", "解牌（不改变 p）"),
           {{{Card::Pass}, tr("just end the turn", "跳过自己")},
            {{Card::Turn}, tr("reverse the direction of play", "反转出牌方向")},
            {{Card::Double},
             tr("put the next player under DOUBLE: she must play an escape card, or else two cards",
                "对下一位玩家施加 DOUBLE 效果：要么打出解牌，要么连出两张牌")}}}};
}

Message statement(Clause clause) {
  using Rules = OfficialRules;
  switch (clause) {
    case Clause::RoundStart:
      return tr(
          "Every round opens with p = 0, clockwise play and no DOUBLE. Seat 1 opens the first "
          "round, and the loser opens the next. Hands and deck stay as they are.",
          "每局开始时 p = 0，按顺时针出牌，没有 DOUBLE 效果。第一局由 1 "
          "号玩家先出，之后由上一局的失败者先出。手牌和牌堆保持不变。");
    case Clause::CardEffect:
      return tr(
          "A adds, B subtracts, C doubles, D halves and E sets p. D2 rounds down, also below zero: "
          "from -9 it gives {}, and from -1 it gives {}.",
          "A 加、B 减、C 乘 2、D 除以 2、E 直接设定 p。D2 向下取整，负数也一样：-9 变为 {}，-1 "
          "仍是 {}。",
          *Rules::effect(Card::D2, -9), *Rules::effect(Card::D2, -1));
    case Clause::Draw:
      return tr(
          "Whoever plays a card takes the top card of the deck straight away. The played card is "
          "gone for good.",
          "每打出一张牌，立即从牌堆顶摸一张。打出的牌不再使用。");
    case Clause::Highest:
      return tr("Outside DOUBLE, play the basic card that gives the largest p not above {}.",
                "没有 DOUBLE 效果时，打出使 p 最大且不超过 {} 的基本牌。", Rules::kLargestSafeP);
    case Clause::HighestTie:
      return tr("If cards give the same largest p, their letters decide: {}.",
                "若有多张牌得到同样大的 p，按 {} 的顺序选择。", spelled(Rules::kHighestTies));
    case Clause::Escape:
      return tr("If no basic card is safe, play an escape card, in the order {}.",
                "没有能出的基本牌时，按 {} 的顺序打出解牌。", spelled(Rules::kEscapes));
    case Clause::DoubleEscape:
      return tr(
          "Under DOUBLE an escape card comes first, in the order {}. It acts as usual and hands "
          "DOUBLE to the next player. DOUBLE does not add up.",
          "带有 DOUBLE 效果时，优先按 {} 的顺序打出解牌。解牌照常生效，DOUBLE "
          "效果转移给下一位玩家，不会叠加。",
          spelled(Rules::kEscapes));
    case Clause::Lowest:
      return tr(
          "Under DOUBLE and without an escape card, play the safe basic card that gives the "
          "smallest p.",
          "带有 DOUBLE 效果且没有解牌时，打出使 p 最小且不超过 {} 的基本牌。",
          Rules::kLargestSafeP);
    case Clause::LowestTie:
      return tr("If cards give the same smallest p, their letters decide: {}.",
                "若有多张牌得到同样小的 p，按 {} 的顺序选择。", spelled(Rules::kLowestTies));
    case Clause::SecondCard:
      return tr(
          "A basic card ends DOUBLE. Its player draws, then plays a second card by the usual "
          "rules.",
          "打出基本牌后 DOUBLE 效果解除。该玩家先摸牌，再按通常的策略出第二张牌。");
    case Clause::NextPlayer:
      return tr(
          "Play moves one seat on. TURN reverses the direction before that. A lone player follows "
          "herself.",
          "按当前方向轮到下一位玩家。TURN "
          "先反转方向，再决定下一位。只有一位玩家时，下一位仍是自己。");
    case Clause::Loss:
      return tr(
          "Whoever has neither a safe basic card nor an escape card loses the round. The log shows "
          "no card for her. She gives up her whole hand and takes three new cards.",
          "既没有能出的基本牌、也没有解牌的玩家输掉本局。此时不输出任何牌；失败者弃掉全部手牌，重新"
          "摸三张。");
    case Clause::Format:
      return tr(
          "The log has three kinds of line, exact to the character: \"{}\", \"{}\" and \"{}\"",
          "输出只有三种行，必须一字不差：\"{}\"、\"{}\" 和 \"{}\"", round_line(1),
          play_line("Cirno", Card::A9, 9), loss_line("Cirno"));
  }
  return {};
}

std::string rules_text(Language language) {
  std::string text = wrapped(aim().in(language)) + '\n';
  for (const CardKind& kind : card_kinds()) {
    text += kind.title.in(language) + '\n';
    for (const CardFamily& family : kind.families)
      text += wrapped(family.effect.in(language), "  " + padded(list_cards(family.cards), 25));
  }
  text += Phrase{"\nClauses\n", "\n规则\n"}.in(language);
  for (std::size_t i = 0; i < kClauseCount; ++i) {
    const auto clause = static_cast<Clause>(i);
    text += wrapped(statement(clause).in(language), "  " + padded(id(clause), 15));
  }
  return text;
}

}  // namespace cirno
