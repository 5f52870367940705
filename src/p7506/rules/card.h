#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "base/index.h"

namespace cirno {

// clang-format off
enum class Card : std::uint8_t {
  A1, A2, A5, A9, A19, A49, A99, B1, B9, B19, C2, D2, E0, E49, E99,
  Pass, Turn, Double,
  None,  // an empty place in a hand
};
// clang-format on

enum class Letter : std::uint8_t { A, B, C, D, E };

inline constexpr std::size_t kCardCount = 18;
inline constexpr std::size_t kHandSize = 3;

using Hand = std::array<Card, kHandSize>;

inline constexpr Hand kEmptyHand = {Card::None, Card::None, Card::None};

constexpr bool is_basic(Card card) { return card < Card::Pass; }
constexpr bool is_escape(Card card) { return card >= Card::Pass && card != Card::None; }

// Only a basic card has a letter.
constexpr Letter letter(Card card) {
  if (card <= Card::A99) return Letter::A;
  if (card <= Card::B19) return Letter::B;
  if (card == Card::C2) return Letter::C;
  return card == Card::D2 ? Letter::D : Letter::E;
}

constexpr bool holds(const Hand& hand, Card card) {
  return hand[0] == card || hand[1] == card || hand[2] == card;
}

inline constexpr std::array<Card, kCardCount> kAllCards = [] {
  std::array<Card, kCardCount> cards{};
  for (std::size_t i = 0; i < kCardCount; ++i) cards[i] = static_cast<Card>(i);
  return cards;
}();

class CardSet {
 public:
  constexpr CardSet() = default;
  constexpr CardSet(std::initializer_list<Card> cards) {
    for (const Card card : cards) add(card);
  }
  static constexpr CardSet all() { return CardSet((1U << kCardCount) - 1); }

  constexpr void add(Card card) { bits_ |= 1U << index(card); }
  constexpr bool has(Card card) const { return (bits_ >> index(card) & 1U) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr CardSet operator&(CardSet other) const { return CardSet(bits_ & other.bits_); }
  constexpr CardSet operator-(CardSet other) const { return CardSet(bits_ & ~other.bits_); }
  constexpr auto operator<=>(const CardSet&) const = default;

  struct Iterator {
    std::uint32_t rest;
    constexpr Card operator*() const { return static_cast<Card>(std::countr_zero(rest)); }
    constexpr void operator++() { rest &= rest - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };
  constexpr Iterator begin() const { return {bits_}; }
  static constexpr Iterator end() { return {0}; }

 private:
  constexpr explicit CardSet(std::uint32_t bits) : bits_(bits) {}
  std::uint32_t bits_ = 0;
};

}  // namespace cirno
