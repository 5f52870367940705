#include "p7506/formats/input_fault.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/printable.h"
#include "p7506/rules/card_names.h"

namespace cirno {
namespace {

Message cards_instead_of(std::string_view word) {
  if (parse_card(at_half_width(word))) {
    return tr("it has full-width characters; type it in ASCII", "其中有全角字符，请改用半角");
  }
  const std::size_t mark = word.find_first_of(",;");
  if (parse_card(word.substr(0, std::min(mark, word.find("，"))))) {
    return tr("cards are separated by spaces", "牌与牌之间应当用空格分隔");
  }
  CardSet same_letter;
  if (word.size() == 1 || (word.size() > 1 && !is_letter(word[1]))) {
    for (const Card card : kAllCards) {
      if (is_basic(card) && name(card)[0] == to_upper(word[0])) same_letter.add(card);
    }
  }
  if (same_letter.empty()) return tr("the cards are {}", "全部的牌是 {}", list_cards(kAllCards));
  return tr("the {} cards are {}", "{} 类牌只有 {}", to_upper(word[0]), list_cards(same_letter));
}

}  // namespace

Message located(std::string_view file, const InputFault& fault) {
  return tr("{}:{}:{}: {}", "{}:{}:{}: {}", printable(file), fault.place.line, fault.place.column,
            fault.what);
}

Message unknown_card(std::string_view word) {
  return tr("'{}' is not a card; {}", "没有 '{}' 这张牌；{}", excerpt(word),
            cards_instead_of(word));
}

Message unplayable(const GameOutcome& outcome, const Deal& deal) {
  if (outcome.ending == GameEnding::Overflow) {
    return tr("p leaves 64 bits in round {}, move {}; the problem promises |p| < 10000",
              "第 {} 局第 {} 步，p 超出了 64 位整数的范围；题目保证 |p| < 10000", outcome.round,
              outcome.move);
  }
  return tr(
      "the deck runs out in round {0}, move {1}, after its {2} card{3}; it needs one card for "
      "each move and three for each loss",
      "第 {0} 局第 {1} 步，牌堆的 {2} 张牌已经摸完；每出一张牌要摸一张，每局的失败者要摸三张",
      outcome.round, outcome.move, deal.deck.size(), plural(deal.deck.size()));
}

}  // namespace cirno
