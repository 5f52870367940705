// The official rules, with the choice and the effect of a card looked up in tables made from them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/strategy.h"

namespace cirno {

struct FastRules : OfficialRules {
  // Below this p no two cards change their order (the last to do so are A99 and D2, near -200).
  static constexpr Score kLowestRow = -256;
  static constexpr std::size_t kRows = kLargestSafeP - kLowestRow + 1;

  // Each card's standing among all cards, or 0 if unplayable.
  using Row = std::array<std::uint16_t, 32>;
  using Standings = std::array<std::array<Row, kRows>, kPhaseCount>;
  static const Standings kStandings;

  // One load in place of a load, a multiplication, an addition and a shift.
  using Results = std::array<std::array<std::int16_t, 32>, kRows>;
  static const Results kResults;
  static CardResult effect(Card card, Score p) {
    if (p < kLowestRow) [[unlikely]] {
      return OfficialRules::effect(card, p);
    }
    return kResults[p - kLowestRow][index(card)];
  }
};

inline Choice choose(const FastRules& /*rules*/, const Position& at, const Hand& hand) {
  const auto row_index = std::max(at.p, FastRules::kLowestRow) - FastRules::kLowestRow;
  const FastRules::Row& row = FastRules::kStandings[index(at.phase)][row_index];
  const unsigned first = row[index(hand[0])];
  const unsigned second = row[index(hand[1])];
  const unsigned third = row[index(hand[2])];
  if ((first | second | third) == 0) [[unlikely]] {
    return {};
  }
  // Sums of comparisons: the compiler makes branches of std::max, and no branch can guess a hand.
  const unsigned third_wins = unsigned{third > first} & unsigned{third > second};
  return {static_cast<std::uint8_t>(third_wins + (third_wins | unsigned{second > first}))};
}

}  // namespace cirno
