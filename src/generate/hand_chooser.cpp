#include "lab/tactics.h"

#include <algorithm>
#include <utility>

namespace cirno {
namespace {

// Each outweighs all that follow it.
constexpr int kInvalid = -100'000'000;
constexpr int kNovel = 100'000;
constexpr int kUnwantedLoss = -20'000;
constexpr int kWantedLoss = 2'000;

// Below this, a C2 under DOUBLE soon leaves no valid move.
constexpr Score kDangerousP = -2'000;

// The most cards that it takes to reach any p.
constexpr Seat kDeepestRoute = 16;

bool is_tie(const Move& move) {
  const Clause clause = move.clause();
  return clause == Clause::HighestTie || clause == Clause::LowestTie;
}

bool is_odd_halving(const Move& move) {
  return move.card == Card::D2 && move.at.p < -1 && move.at.p % 2 != 0;
}

// The cards that tie with `card` at this p.
CardSet partners_of(Card card, Score p) {
  using Row = std::array<CardSet, kCardCount + 1>;
  static const auto table = [] {
    std::vector<Row> table(FastRules::kRows);
    for (std::size_t row = 0; row < table.size(); ++row) {
      for (const Card a : kAllCards) {
        for (const Card b : kAllCards) {
          if (ties(FastRules::kLowestRow + static_cast<Score>(row), a, b))
            table[row][index(a)].add(b);
        }
      }
    }
    return table;
  }();
  return table[std::max<Score>(p - FastRules::kLowestRow, 0)][index(card)];
}

// Whether one card dealt to the next player could make her break a tie.
bool sets_up_tie(const Dealer& dealer, const Moment& moment) {
  if (moment.loses()) return false;
  const Position next = moment.next();
  const Hand hand = dealer.next_hand(moment);
  for (const Card held : hand) {
    for (const Card partner : partners_of(held, next.p)) {
      if (is_tie(foresee(next, filled_with(hand, partner)))) return true;
    }
  }
  return false;
}

// A hand that shows the situation at the p where it arises.
std::optional<Scene> scene_for(const Situation& situation, const Dealer& dealer,
                               const Palette& palette, Random& random) {
  constexpr int kTries = 20'000;
  const Position at{.p = *situation.arises_at, .phase = *situation.phase};
  for (int tries = 0; tries < kTries; ++tries) {
    const Hand hand = palette.fill(kEmptyHand, random);
    const Move move = foresee(at, hand);
    if (move.p >= kLowestP && situation.shown_by({move, dealer.history()}))
      return Scene{at.phase, at.p, hand};
  }
  return std::nullopt;
}

}  // namespace

Hand Tactics::hand_for(const Dealer& dealer, bool ending) {
  plan(dealer);
  // Always taking the best would repeat a few moves for ever.
  if (style_ != Style::Steered && !route_ && (style_ == Style::Plain || random_.one_in(5))) {
    if (const std::optional<Hand> hand = lucky_hand(dealer, ending)) return *hand;
  }
  Hand hand = dealer.hand();
  if (route_ && route_->goal().stands_at(dealer.at()) && complete_to(hand, route_->goal().hand)) {
    patience_ = 0;
  } else {
    hand = palette_.best_hand(dealer, random_, route_ ? route_->goal().hand : kEmptyHand,
                              [&](const Moment& moment) { return rate(dealer, moment, ending); });
  }
  const Moment moment = dealer.preview(hand);
  if (style_ == Style::Steered) covered_.add(moment);
  if (is_odd_halving(moment)) ++odd_halvings_;
  return hand;
}

std::optional<Hand> Tactics::lucky_hand(const Dealer& dealer, bool ending) {
  constexpr int kTries = 4;
  for (int tries = 1; tries <= kTries; ++tries) {
    const Hand hand = palette_.fill(dealer.hand(), random_);
    const Moment moment = dealer.preview(hand);
    if (moment.p < kDangerousP && moment.p <= moment.at.p) continue;
    if (moment.loses() == ending || (ending && tries == kTries)) return hand;
  }
  return std::nullopt;
}

void Tactics::plan(const Dealer& dealer) {
  const bool at_the_bottom = style_ == Style::Dive && dealer.at().p < kDiveDepth;
  if (--patience_ > 0 && !at_the_bottom) return;
  route_.reset();
  if (style_ == Style::Dive) plan_dive();
  if (style_ == Style::Steered) plan_to_cover(dealer);
}

// One dive, from the first move: later the hands are full of cards that lift p again.
void Tactics::plan_dive() {
  if (std::exchange(dived_, true)) return;
  const Score p = kLowestP + random_.below(kDiveDepth - kLowestP);
  route_.emplace(Scene{.p = p}, palette_.cards() - CardSet{Card::Double});
  patience_ = 2'000;
}

void Tactics::plan_to_cover(const Dealer& dealer) {
  mood_ = random_.pick(std::array{Style::Plain, Style::Ties, Style::Ties, Style::Double});
  patience_ = static_cast<int>(random_.between(4, 24));
  // Only unplayed hands are sure to be free for a scene, and only they can dive.
  const bool fresh = dealer.rounds_played() == 0 && dealer.drawn() < dealer.history().players;
  if (!fresh && random_.one_in(2)) return;
  std::vector<const Situation*> goals =
      covered_.missing(palette_.cards(), dealer.history().players);
  std::erase_if(goals, [&](const Situation* goal) {
    return !goal->arises_at || (goal->arises_at < FastRules::kLowestRow &&
                                !(fresh && dealer.history().players > kDeepestRoute));
  });
  if (goals.empty()) return;
  if (const auto scene =
          scene_for(*random_.pick(goals), dealer, Palette(palette_.cards()), random_)) {
    route_.emplace(*scene, palette_.cards());
    patience_ = route_->distance(dealer.at()) + (scene->p < FastRules::kLowestRow ? 30 : 6);
  }
}

int Tactics::rate(const Dealer& dealer, const Moment& moment, bool ending) const {
  if (moment.p < kLowestP) return kInvalid;
  int rating = style_ == Style::Steered ? kNovel * covered_.novelty(moment) : 0;
  if (moment.loses()) return rating + (ending ? kWantedLoss : kUnwantedLoss);
  if (route_ && style_ == Style::Dive) return rate_dive(moment);
  if (route_)
    return (route_->goal().p < FastRules::kLowestRow ? 0 : rating) + route_->rate(dealer, moment);
  if (ending || moment.at.p < kDangerousP) rating += static_cast<int>(*moment.p / 32);
  return rating + rate_mood(dealer, moment);
}

// Below zero C2 loses to every other card, so a player who keeps two can be made to play anything.
int Tactics::rate_dive(const Moment& moment) const {
  if (moment.p > -19) return -kWantedLoss - static_cast<int>(*moment.p);
  const int kept = count_kept(moment, [](Card card) { return card == Card::C2; });
  const bool halves = odd_halvings_ < 2 && is_odd_halving(moment) && moment.p < -19;
  const bool needs_odd = odd_halvings_ == 0 && *moment.p % 2 != 0;
  return 64 * kept + (halves ? 32 : 0) + (needs_odd ? 3 : 0) - 2 * route_->distance(moment.next());
}

int Tactics::rate_mood(const Dealer& dealer, const Moment& moment) const {
  const bool puts_under_double =
      OfficialRules::phase_after(moment.at.phase, moment.card) == Phase::UnderDouble;
  switch (mood_) {
    case Style::Ties: {
      // Every other seat saves up DOUBLE, to play it at a p where her neighbour can tie.
      const bool saves = moment.at.seat % 2 == 0;
      const int kept = count_kept(moment, [&](Card card) {
        return saves ? card == Card::Double
                     : is_basic(card) && card >= Card::C2 && card != Card::E99;
      });
      const int tie = !is_tie(moment) ? 0 : moment.at.phase == Phase::UnderDouble ? 8 : 3;
      return 2 * kept + tie + (!sets_up_tie(dealer, moment) ? 0 : puts_under_double ? 8 : 2);
    }
    case Style::Double:
      // Under DOUBLE anything goes: handing it on every time would leave out the second card.
      if (moment.at.phase == Phase::UnderDouble)
        return puts_under_double == (dealer.drawn() % 3 == 0) ? 1 : 0;
      return puts_under_double ? 4 : moment.p > 80 ? 1 : 0;
    case Style::Dive: return is_odd_halving(moment) ? 200 : 0;
    default: return 0;
  }
}

}  // namespace cirno
