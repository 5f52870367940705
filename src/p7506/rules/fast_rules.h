// The fast rules are the official ones, with the choice of a card and its effect looked up in one
// table that is made from them. Each move needs the p of the one before, so what counts is the
// steps from one p to the next.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "p7506/rules/strategy.h"

namespace cirno {

// This is one card in one phase at one p, packed so that the card to play is the greatest number.
// From the top: its standing, its place in the hand, the card, and what it makes of p. 0 if
// unplayable.
struct PackedChoice {
  static constexpr unsigned kResultBits = 10;
  static constexpr unsigned kCardBits = 5;
  static constexpr unsigned kPlaceBits = 2;
  static constexpr unsigned kPlaceShift = kResultBits + kCardBits;
  static constexpr unsigned kStandingShift = kPlaceShift + kPlaceBits;
  static constexpr Score kLowestResult = -(1 << (kResultBits - 1));

  std::uint32_t bits = 0;

  // Of equal cards the first is played, so places count down.
  constexpr std::uint32_t at(std::uint32_t place) const {
    return bits | (kHandSize - place) << kPlaceShift;
  }

  constexpr bool playable() const { return bits >> kStandingShift != 0; }
  constexpr std::uint8_t place() const { return kHandSize - field(kPlaceShift, kPlaceBits); }
  constexpr Card card() const { return static_cast<Card>(field(kResultBits, kCardBits)); }
  constexpr Score result() const { return field(0, kResultBits) + kLowestResult; }

 private:
  constexpr std::uint32_t field(unsigned shift, unsigned size) const {
    return bits >> shift & ((1U << size) - 1);
  }
};

struct FastRules : OfficialRules {
  // Below this p no two cards change their order (the last to do so are A99 and D2, near -200).
  static constexpr Score kLowestRow = PackedChoice::kLowestResult / 2;
  static constexpr std::size_t kRows = kLargestSafeP - kLowestRow + 1;

  using Row = std::array<PackedChoice, std::bit_ceil(kCardCount + 1)>;
  using Table = std::array<std::array<Row, kRows>, kPhaseCount>;
  static const Table kTable;
};

// This is a choice that brings its card and its result along.
struct FastChoice : Choice {
  Card card = Card::None;
  CardResult result{};
};

[[gnu::always_inline]] inline FastChoice choose(const FastRules& /*rules*/, const Position& at,
                                                const Hand& hand) {
  const auto best_in = [&](const FastRules::Row& row) __attribute__((always_inline)) {
    return PackedChoice{std::max(std::max(row[index(hand[0])].at(0), row[index(hand[1])].at(1)),
                                 row[index(hand[2])].at(2))};
  };
  const auto& rows = FastRules::kTable[index(at.phase)];
  if (at.p < FastRules::kLowestRow) [[unlikely]] {
    const PackedChoice best = best_in(rows.front());
    if (!best.playable()) return {};
    return {{best.place()}, best.card(), OfficialRules::effect(best.card(), at.p)};
  }
  const PackedChoice best = best_in(rows[at.p - FastRules::kLowestRow]);
  if (!best.playable()) [[unlikely]] {
    return {};
  }
  return {{best.place()}, best.card(), best.result()};
}

}  // namespace cirno
