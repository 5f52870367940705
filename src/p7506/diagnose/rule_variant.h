// The rules as someone may have read them. The hooks here hide those of OfficialRules and consult
// the fields, one or several each. With the fields as they stand, they play the official game.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "p7506/rules/engine.h"

namespace cirno {

enum class ByPlace : std::uint8_t { No, First, Last };

// This says how a program keeps a hand. That is no fault in itself, but it shows once a choice goes
// by place.
struct HandHabits {
  enum class Refill : std::uint8_t { InPlace, Append, SwapWithLast };

  Refill refill = Refill::InPlace;
  bool last_of_equal_basics = false;
  bool last_of_equal_escapes = false;
};

// Lists them with the usual ones first.
std::vector<HandHabits> all_habits();

struct RuleVariant : OfficialRules {
  struct PhaseRules {
    Aim aim;
    LetterOrder ties;
    bool escapes_first;
    ByPlace ties_by_place = ByPlace::No;
    EscapeOrder escapes = kEscapes;
    ByPlace escapes_by_place = ByPlace::No;
    bool escape_needs_safe_basic = false;
    bool forgets_escapes = false;
    bool division_truncates = false;
    bool pass_skips = false;
    bool turns_late = false;
    bool ignores_turn = false;
    bool may_log_loss = true;
  };
  enum class Starter : std::uint8_t { Loser, FirstSeat, NextClockwise, NextInPlay, InRotation };
  enum class Stacking : std::uint8_t { None, AddsOne, AddsTwo, Doubles };
  enum class Fallback : std::uint8_t { None, FirstCard, FirstSafeCard };
  struct LosingCard {
    std::optional<Aim> aim;  // picks by result; without it, by place alone
    ByPlace by_place = ByPlace::No;
    bool moves_p = true;
  };

  std::array<PhaseRules, kPhaseCount> phases = {{{Aim::Highest, kHighestTies, false},
                                                 {Aim::Lowest, kLowestTies, true},
                                                 {Aim::Highest, kHighestTies, false}}};
  HandHabits habits;
  std::array<Effect, kCardCount> effects = kEffects;
  std::array<Score, 2> largest_safe = {kLargestSafeP, kLargestSafeP};  // by Aim
  std::optional<Score> largest_in_loss_test;  // of a program that tests for a loss apart
  std::array<Score, 2> lowest_counted = {std::numeric_limits<Score>::min(),
                                         std::numeric_limits<Score>::min()};  // by Aim
  Fallback if_none_counts = Fallback::None;
  CardSet cancels_double;
  Stacking stacking = Stacking::None;
  bool stacked_cards_highest = false;
  bool stacked_cards_basic = false;  // no escape card comes between them
  bool second_card_missing = false;
  bool second_card_passes_double = false;
  bool draws_late = false;
  bool keeps_direction = false;
  bool keeps_p = false;
  std::array<bool, kPhaseCount> keeps_double{};  // by the phase of the loss
  Starter starter = Starter::Loser;
  std::optional<std::size_t> only_place_redrawn;
  bool loser_draws_extra = false;
  bool loser_keeps_hand = false;
  bool loser_draws_in_vain = false;  // while she keeps it
  std::optional<LosingCard> losing_card;

  PhaseRules& in(Phase phase) { return phases[index(phase)]; }
  const PhaseRules& in(Phase phase) const { return phases[index(phase)]; }

  CardResult effect_in(Phase phase, Card card, Score p) const;
  bool is_safe(CardResult result, Aim aim) const;
  Aim aim(Phase phase) const { return in(phase).aim; }
  int tie_rank(Phase phase, Card card, std::size_t place) const;
  bool may_escape(Phase phase) const {
    return !in(phase).forgets_escapes && !(stacked_cards_basic && moves_again_);
  }
  bool escapes_first(Phase phase) const { return in(phase).escapes_first; }
  int escape_rank(Phase phase, Card card, std::size_t place) const;
  Phase phase_after(Phase phase, Card card);
  std::int32_t direction_after(const Position& before, Card card) const;
  Seat seat_after(const Position& before, Card card, Seat players) const;
  Position next_round(const Position& loss, Seat players);

  void replace_played(Hand& hand, std::size_t place, Phase next, auto&& draw) {
    hand[place] = Card::None;
    if (draws_late && next == Phase::SecondCard) return;
    const auto gaps = std::count(hand.begin(), hand.end(), Card::None);
    for (int gap = 0; gap < gaps; ++gap) refill(hand, draw());
  }

  void replace_lost(Hand& hand, auto&& draw) const {
    if (loser_draws_extra && (losing_card || holds(hand, Card::None))) draw();
    for (std::size_t i = 0; loser_draws_in_vain && i < kHandSize; ++i) draw();
    if (loser_keeps_hand) return;
    if (!only_place_redrawn) return OfficialRules::replace_lost(hand, draw);
    hand[*only_place_redrawn] = Card::None;
    refill(hand, draw());
  }

  // Returns the card that such a program logs before a loss, and the p beside it.
  std::optional<std::pair<Card, Score>> logged_loss(const Move& loss) const;

 private:
  void refill(Hand& hand, Card card) const;

  std::uint32_t owed_ = 0;  // cards that a stacked DOUBLE asks for beyond the usual two
  bool moves_again_ = false;
};

Choice choose(const RuleVariant& variant, const Position& at, const Hand& hand);

}  // namespace cirno
