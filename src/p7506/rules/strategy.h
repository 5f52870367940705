// This header says how the problem's players pick a card.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

#include "p7506/rules/clause.h"
#include "p7506/rules/rules.h"

namespace cirno {

// This says how much a player wants to play a card. She plays the one that compares greatest.
struct Preference {
  enum class Tier : std::uint8_t { Unplayable, LastResort, Basic, FirstResort };

  Tier tier = Tier::Unplayable;
  bool fits = false;  // ranks a result below 64 bits
  Score merit = 0;
  int rank = 0;

  constexpr bool playable() const { return tier != Tier::Unplayable; }
  constexpr auto operator<=>(const Preference&) const = default;
};

template <class Rules>
constexpr Preference preference(const Rules& rules, Phase phase, Score p, Card card,
                                std::size_t place) {
  using Tier = Preference::Tier;
  if (is_escape(card) && rules.may_escape(phase)) {
    return {.tier = rules.escapes_first(phase) ? Tier::FirstResort : Tier::LastResort,
            .rank = rules.escape_rank(phase, card, place)};
  }
  if (!is_basic(card)) return {};
  const Aim aim = rules.aim(phase);
  const CardResult result = rules.effect_in(phase, card, p);
  if (!rules.is_safe(result, aim)) return {};
  const bool highest = aim == Aim::Highest;
  const Score value = result.value_or(0);
  // ~value reverses the order, and unlike -value cannot overflow.
  return {Tier::Basic, result.has_value() == highest, highest ? value : ~value,
          rules.tie_rank(phase, card, place)};
}

// A choice is the place in the hand of the card to play.
struct Choice {
  std::uint8_t place = kHandSize;

  constexpr bool loses() const { return place == kHandSize; }
};

template <class Rules>
constexpr Choice choose(const Rules& rules, const Position& at, const Hand& hand) {
  Choice choice;
  Preference best;
  for (std::size_t place = 0; place < kHandSize; ++place) {
    const Preference wanted = preference(rules, at.phase, at.p, hand[place], place);
    if (wanted > best) {
      best = wanted;
      choice.place = static_cast<std::uint8_t>(place);
    }
  }
  return choice;
}

// Says whether the rules allow the card at all, whatever the strategy prefers.
constexpr bool is_playable(const Position& at, Card card) {
  return preference(OfficialRules{}, at.phase, at.p, card, 0).playable();
}

// Says whether two different basic cards make the same of p.
constexpr bool ties(Score p, Card a, Card b) {
  return a != b && is_basic(a) && is_basic(b) &&
         OfficialRules::effect(a, p) == OfficialRules::effect(b, p);
}

// Returns the clause behind the official choice. The fast path never asks.
constexpr Clause clause_behind(const Position& at, const Hand& hand, Choice choice) {
  if (choice.loses()) return Clause::Loss;
  const Card card = hand[choice.place];
  if (is_escape(card)) {
    return OfficialRules::escapes_first(at.phase) ? Clause::DoubleEscape : Clause::Escape;
  }
  const bool tied =
      ties(at.p, card, hand[0]) || ties(at.p, card, hand[1]) || ties(at.p, card, hand[2]);
  if (OfficialRules::aim(at.phase) == Aim::Lowest) return tied ? Clause::LowestTie : Clause::Lowest;
  return tied ? Clause::HighestTie : Clause::Highest;
}

}  // namespace cirno
