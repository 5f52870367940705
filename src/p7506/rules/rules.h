// This is the one statement of the rules. Each decision is a named hook; engine.h puts them
// together. A type that derives from OfficialRules plays another game by hiding some of the hooks.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "p7506/rules/card.h"
#include "p7506/rules/position.h"

namespace cirno {

enum class Aim : std::uint8_t { Highest, Lowest };

// This says what a basic card makes of p. Empty when that is below 64 bits, so that it compares
// lowest.
using CardResult = std::optional<Score>;

using LetterOrder = std::array<Letter, 5>;
using EscapeOrder = std::array<Card, 3>;

// What comes earlier in the order has a higher rank.
template <class T, std::size_t N>
constexpr int rank_in(const std::array<T, N>& order, T value) {
  for (std::size_t i = 0; i < N; ++i) {
    if (order[i] == value) return static_cast<int>(N - i);
  }
  return 0;
}

struct OfficialRules {
  // A card makes (p * factor + addend) >> halvings of p. The shift rounds down.
  struct Effect {
    std::int8_t factor = 1;
    std::int16_t addend = 0;
    std::int8_t halvings = 0;

    constexpr bool operator==(const Effect&) const = default;
  };
  // clang-format off
  static constexpr std::array<Effect, kCardCount> kEffects = {{
      {1, 1, 0}, {1, 2, 0}, {1, 5, 0}, {1, 9, 0}, {1, 19, 0}, {1, 49, 0}, {1, 99, 0},  // A
      {1, -1, 0}, {1, -9, 0}, {1, -19, 0},                                             // B
      {2, 0, 0},                                                                       // C
      {1, 0, 1},                                                                       // D
      {0, 0, 0}, {0, 49, 0}, {0, 99, 0},                                               // E
      {1, 0, 0}, {1, 0, 0}, {1, 0, 0},                                                 // escapes
  }};
  // clang-format on
  static constexpr Score kLargestSafeP = 99;
  static constexpr LetterOrder kHighestTies = {Letter::C, Letter::A, Letter::B, Letter::D,
                                               Letter::E};
  static constexpr LetterOrder kLowestTies = {Letter::D, Letter::B, Letter::A, Letter::C,
                                              Letter::E};
  static constexpr EscapeOrder kEscapes = {Card::Pass, Card::Turn, Card::Double};

  // card-effect
  static constexpr CardResult effect_in(Phase /*phase*/, Card card, Score p) {
    return effect(card, p);
  }
  static constexpr CardResult effect(Card card, Score p) {
    return applied(kEffects[index(card)], p);
  }
  static constexpr CardResult applied(const Effect& effect, Score p) {
    Score scaled = 0;
    Score sum = 0;
    if (__builtin_mul_overflow(p, Score{effect.factor}, &scaled)) return std::nullopt;
    if (__builtin_add_overflow(scaled, Score{effect.addend}, &sum)) return std::nullopt;
    return sum >> effect.halvings;
  }

  // highest, lowest, loss
  static constexpr bool is_safe(CardResult result, Aim /*aim*/) { return result <= kLargestSafeP; }

  // highest, lowest, second-card
  static constexpr Aim aim(Phase phase) {
    return phase == Phase::UnderDouble ? Aim::Lowest : Aim::Highest;
  }

  // highest-tie, lowest-tie
  static constexpr int tie_rank(Phase phase, Card card, std::size_t /*place*/) {
    return rank_in(phase == Phase::UnderDouble ? kLowestTies : kHighestTies, letter(card));
  }

  // escape, double-escape
  static constexpr bool may_escape(Phase /*phase*/) { return true; }
  static constexpr bool escapes_first(Phase phase) { return phase == Phase::UnderDouble; }
  static constexpr int escape_rank(Phase /*phase*/, Card card, std::size_t /*place*/) {
    return rank_in(kEscapes, card);
  }

  // double-escape, second-card
  static constexpr Phase phase_after(Phase phase, Card card) {
    if (phase == Phase::UnderDouble) return is_basic(card) ? Phase::SecondCard : phase;
    return card == Card::Double ? Phase::UnderDouble : Phase::Normal;
  }

  // next-player
  static constexpr std::int32_t direction_after(const Position& before, Card card) {
    return card == Card::Turn ? -before.direction : before.direction;
  }
  static constexpr Seat neighbour(Seat seat, std::int32_t direction, Seat players) {
    const Seat next = seat + direction;
    if (next < players) return next;
    return direction == kClockwise ? 0 : players - 1;
  }
  static constexpr Seat seat_after(const Position& before, Card card, Seat players) {
    return neighbour(before.seat, direction_after(before, card), players);
  }

  // draw
  static constexpr void replace_played(Hand& hand, std::size_t place, Phase /*next*/, auto&& draw) {
    hand[place] = draw();
  }

  // loss
  static constexpr void replace_lost(Hand& hand, auto&& draw) {
    for (Card& card : hand) card = draw();
  }

  // round-start
  static constexpr Position next_round(const Position& loss, Seat /*players*/) {
    return {.round = loss.round + 1, .seat = loss.seat};
  }
};

}  // namespace cirno
