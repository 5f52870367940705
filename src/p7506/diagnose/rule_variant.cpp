#include "p7506/diagnose/rule_variant.h"

#include <algorithm>

#include "base/ranges.h"

namespace cirno {
namespace {

// Of cards that compare equal, the strategy takes the first.
int place_rank(bool last_wins, std::size_t place) {
  return last_wins ? static_cast<int>(place) : 0;
}

int rank_by(ByPlace by_place, int rank, bool last_of_equals, std::size_t place) {
  if (by_place != ByPlace::No) return place_rank(by_place == ByPlace::Last, place);
  return rank * static_cast<int>(kHandSize) + place_rank(last_of_equals, place);
}

}  // namespace

std::vector<HandHabits> all_habits() {
  using Refill = HandHabits::Refill;
  std::vector<HandHabits> habits;
  for (const bool escapes : {false, true}) {
    for (const bool basics : {false, true}) {
      for (const Refill refill : {Refill::InPlace, Refill::Append, Refill::SwapWithLast}) {
        habits.push_back({refill, basics, escapes});
      }
    }
  }
  return habits;
}

CardResult RuleVariant::effect_in(Phase phase, Card card, Score p) const {
  return in(phase).division_truncates && card == Card::D2 ? p / 2
                                                          : applied(effects[index(card)], p);
}

bool RuleVariant::is_safe(CardResult result, Aim aim) const {
  return result <= largest_safe[index(aim)] && result >= lowest_counted[index(aim)];
}

int RuleVariant::tie_rank(Phase phase, Card card, std::size_t place) const {
  return rank_by(in(phase).ties_by_place, rank_in(in(phase).ties, letter(card)),
                 habits.last_of_equal_basics, place);
}

int RuleVariant::escape_rank(Phase phase, Card card, std::size_t place) const {
  return rank_by(in(phase).escapes_by_place, rank_in(in(phase).escapes, card),
                 habits.last_of_equal_escapes, place);
}

Phase RuleVariant::phase_after(Phase phase, Card card) {
  constexpr std::uint32_t kMostOwed = 1'000'000;
  moves_again_ = false;
  if (phase == Phase::UnderDouble && card == Card::Double && stacking != Stacking::None) {
    owed_ += stacking == Stacking::AddsOne ? 1 : stacking == Stacking::AddsTwo ? 2 : owed_ + 2;
    owed_ = std::min(owed_, kMostOwed);
  }
  if (owed_ > 0 && is_basic(card) &&
      phase == (stacked_cards_highest ? Phase::SecondCard : Phase::UnderDouble)) {
    --owed_;
    moves_again_ = true;
    return phase;
  }
  Phase next = OfficialRules::phase_after(phase, card);
  if (phase == Phase::UnderDouble && cancels_double.has(card)) next = Phase::Normal;
  if (next == Phase::SecondCard && second_card_missing) next = Phase::Normal;
  if (phase == Phase::SecondCard && is_escape(card) && second_card_passes_double)
    next = Phase::UnderDouble;
  if (phase == Phase::SecondCard || next == Phase::Normal) owed_ = 0;
  return next;
}

std::int32_t RuleVariant::direction_after(const Position& before, Card card) const {
  return in(before.phase).ignores_turn ? before.direction
                                       : OfficialRules::direction_after(before, card);
}

Seat RuleVariant::seat_after(const Position& before, Card card, Seat players) const {
  if (moves_again_) return before.seat;
  if (in(before.phase).turns_late && card == Card::Turn)
    return neighbour(before.seat, before.direction, players);
  const Seat next = neighbour(before.seat, direction_after(before, card), players);
  const bool skips = card == Card::Pass && in(before.phase).pass_skips;
  return skips ? neighbour(next, before.direction, players) : next;
}

Position RuleVariant::next_round(const Position& loss, Seat players) {
  Position next = OfficialRules::next_round(loss, players);
  owed_ = 0;
  moves_again_ = false;
  if (keeps_p) next.p = loss.p;
  if (keeps_direction) next.direction = loss.direction;
  if (keeps_double[index(loss.phase)]) next.phase = Phase::UnderDouble;
  switch (starter) {
    case Starter::Loser: break;
    case Starter::FirstSeat: next.seat = 0; break;
    case Starter::NextClockwise: next.seat = neighbour(loss.seat, kClockwise, players); break;
    case Starter::NextInPlay: next.seat = neighbour(loss.seat, loss.direction, players); break;
    case Starter::InRotation: next.seat = loss.round % players; break;
  }
  return next;
}

void RuleVariant::refill(Hand& hand, Card card) const {
  auto gap = std::find(hand.begin(), hand.end(), Card::None);
  if (gap == hand.end()) return;
  if (habits.refill == HandHabits::Refill::InPlace) {
    *gap = card;
    return;
  }
  if (habits.refill == HandHabits::Refill::SwapWithLast) std::swap(*gap, hand.back());
  gap = std::remove(hand.begin(), hand.end(), Card::None);
  std::fill(gap, hand.end(), Card::None);
  *gap = card;
}

std::optional<std::pair<Card, Score>> RuleVariant::logged_loss(const Move& loss) const {
  if (!losing_card || !in(loss.at.phase).may_log_loss) return std::nullopt;
  Card picked = Card::None;
  std::pair<Score, int> best{};
  for (std::size_t place = 0; place < kHandSize; ++place) {
    const Card card = loss.hand[place];
    if (!is_basic(card)) continue;
    const Score result = effect_in(loss.at.phase, card, loss.at.p).value_or(0);
    const int rank = rank_in(in(loss.at.phase).ties, letter(card));
    const std::pair merit{!losing_card->aim                  ? 0
                          : losing_card->aim == Aim::Highest ? result
                                                             : -result,
                          rank_by(losing_card->by_place, rank, false, place)};
    if (picked != Card::None && merit <= best) continue;
    picked = card;
    best = merit;
  }
  if (picked == Card::None) return std::nullopt;
  return std::pair{picked, losing_card->moves_p
                               ? effect_in(loss.at.phase, picked, loss.at.p).value_or(0)
                               : loss.at.p};
}

[[gnu::flatten]] Choice choose(const RuleVariant& variant, const Position& at, const Hand& hand) {
  const auto first_basic_for = [&](const auto& rules) {
    const auto is_safe = [&](Card card) {
      return is_basic(card) && preference(rules, at.phase, at.p, card, 0).playable();
    };
    return Choice{
        static_cast<std::uint8_t>(std::find_if(hand.begin(), hand.end(), is_safe) - hand.begin())};
  };
  const auto survives = [&](Card card) {
    return is_escape(card) || (is_basic(card) && variant.effect_in(at.phase, card, at.p) <=
                                                     variant.largest_in_loss_test);
  };
  if (variant.largest_in_loss_test && none_of(hand, survives)) return {};
  if (variant.in(at.phase).escape_needs_safe_basic && first_basic_for(variant).loses()) return {};
  if (variant.if_none_counts != RuleVariant::Fallback::None && !variant.escapes_first(at.phase) &&
      first_basic_for(variant).loses()) {
    const Choice safe = first_basic_for(OfficialRules{});
    const bool takes_first =
        variant.if_none_counts == RuleVariant::Fallback::FirstCard && hand[0] != Card::None;
    if (!safe.loses()) return takes_first ? Choice{0} : safe;
  }
  return choose<RuleVariant>(variant, at, hand);
}

}  // namespace cirno
