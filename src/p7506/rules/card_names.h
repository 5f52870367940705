#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/strings.h"
#include "p7506/rules/card.h"

namespace cirno {

inline constexpr std::array<std::string_view, kCardCount + 1> kCardNames = {
    "A1", "A2", "A5", "A9",  "A19", "A49",  "A99",  "B1",     "B9", "B19",
    "C2", "D2", "E0", "E49", "E99", "PASS", "TURN", "DOUBLE", "-"};

constexpr std::string_view name(Card card) { return kCardNames[index(card)]; }
constexpr char name(Letter letter) { return static_cast<char>('A' + index(letter)); }

// Takes any letter case.
constexpr std::optional<Card> parse_card(std::string_view word) {
  for (const Card card : kAllCards) {
    const std::string_view known = name(card);
    bool same = known.size() == word.size();
    for (std::size_t i = 0; same && i < word.size(); ++i) same = known[i] == to_upper(word[i]);
    if (same) return card;
  }
  return std::nullopt;
}

// Lists cards as "A1 B9 PASS", without empty places.
template <class Cards>
std::string list_cards(const Cards& cards, std::string_view separator = " ") {
  std::string list;
  for (const Card card : cards) {
    if (card == Card::None) continue;
    if (!list.empty()) list += separator;
    list += name(card);
  }
  return list;
}

}  // namespace cirno
