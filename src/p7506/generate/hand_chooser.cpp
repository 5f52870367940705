#include "p7506/generate/hand_chooser.h"

#include <algorithm>
#include <utility>

#include "p7506/generate/showing_hands.h"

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

// A game in a style leaves one move in so many to chance: always taking the best would repeat a
// few moves for ever.
constexpr std::uint32_t kChanceMoveOneIn = 5;

// Moves before a plan is given up. A dive gets all that it can use; a route gets its length and
// some slack, and more where it is deep, since held cards push p back up.
constexpr int kDivePatience = 2'000;
constexpr int kRouteSlack = 6;
constexpr int kDeepRouteSlack = 30;
constexpr std::uint32_t kShortestMood = 4;
constexpr std::uint32_t kLongestMood = 24;

// Dividing p by this makes it a mild pull upward, far weaker than a wanted loss.
constexpr Score kClimbDivisor = 32;

// A dive starts from B19. Down there, keeping C2 counts most, then halving an odd p, which a dive
// does this often, and then being near the goal.
constexpr Score kDiveStart = -19;
constexpr int kOddHalvingsInDive = 2;
constexpr int kKeptC2 = 64;
constexpr int kOddHalvingOnTheWay = 32;
constexpr int kOddP = 3;
constexpr int kStepFromBottom = -2;
constexpr int kOddHalvingAtTheBottom = 200;

// Ties under DOUBLE are the rare ones, so making or preparing one counts most.
constexpr int kTieUnderDouble = 8;
constexpr int kPlainTie = 3;
constexpr int kPreparesPlainTie = 2;
constexpr int kKeptForTie = 2;

// Outside a tie, DOUBLE is played only where no basic card is safe, which takes a high p.
constexpr int kPlaysDouble = 4;
constexpr Score kHighP = 80;
constexpr std::size_t kHandsOnOneIn = 3;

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
bool sets_up_tie(const Dealer& dealer, const MoveInContext& moment) {
  if (moment.loses()) return false;
  const Position next = moment.next();
  const Hand hand = dealer.next_hand(moment);
  for (const Card held : hand) {
    for (const Card partner : partners_of(held, next.p)) {
      if (is_tie(move_for(next, filled_with(hand, partner)))) return true;
    }
  }
  return false;
}

}  // namespace

Hand HandChooser::hand_for(const Dealer& dealer, bool ending) {
  plan(dealer);
  if (style_ != Style::Steered && !route_ &&
      (style_ == Style::Plain || random_.one_in(kChanceMoveOneIn))) {
    if (const std::optional<Hand> hand = lucky_hand(dealer, ending)) return *hand;
  }
  Hand hand = dealer.hand();
  if (route_ && route_->goal().stands_at(dealer.at()) && complete_to(hand, route_->goal().hand)) {
    patience_ = 0;
  } else {
    hand = weights_.best_hand(
        dealer, random_, route_ ? route_->goal().hand : kEmptyHand,
        [&](const MoveInContext& moment) { return rate(dealer, moment, ending); });
  }
  const MoveInContext moment = dealer.preview(hand);
  if (style_ == Style::Steered) covered_.add(moment);
  if (is_odd_halving(moment)) ++odd_halvings_;
  return hand;
}

std::optional<Hand> HandChooser::lucky_hand(const Dealer& dealer, bool ending) {
  constexpr int kTries = 4;
  for (int tries = 1; tries <= kTries; ++tries) {
    const Hand hand = weights_.fill(dealer.hand(), random_);
    const MoveInContext moment = dealer.preview(hand);
    if (moment.p < kDangerousP && moment.p <= moment.at.p) continue;
    if (moment.loses() == ending || (ending && tries == kTries)) return hand;
  }
  return std::nullopt;
}

void HandChooser::plan(const Dealer& dealer) {
  const bool at_the_bottom = style_ == Style::Dive && dealer.at().p < kDiveDepth;
  if (--patience_ > 0 && !at_the_bottom) return;
  route_.reset();
  if (style_ == Style::Dive) plan_dive();
  if (style_ == Style::Steered) plan_to_cover(dealer);
}

// One dive, from the first move: later the hands are full of cards that lift p again.
void HandChooser::plan_dive() {
  if (std::exchange(dived_, true)) return;
  const Score p = dive_goal_ ? *dive_goal_ : kLowestP + random_.below(kDiveDepth - kLowestP);
  route_.emplace(ChoicePoint{.p = p}, weights_.cards() - CardSet{Card::Double});
  patience_ = kDivePatience;
}

void HandChooser::plan_to_cover(const Dealer& dealer) {
  mood_ = random_.pick(std::array{Style::Plain, Style::Ties, Style::Ties, Style::Double});
  patience_ = static_cast<int>(random_.between(kShortestMood, kLongestMood));
  // Only unplayed hands are sure to be free for a goal_point, and only they can dive.
  const bool fresh = dealer.rounds_played() == 0 && dealer.drawn() < dealer.history().players;
  if (!fresh && random_.one_in(2)) return;
  std::vector<const Situation*> goals =
      covered_.missing(weights_.cards(), dealer.history().players);
  std::erase_if(goals, [&](const Situation* goal) {
    return !goal->arises_at || (goal->arises_at < FastRules::kLowestRow &&
                                !(fresh && dealer.history().players > kDeepestRoute));
  });
  if (goals.empty()) return;
  if (const auto goal_point = choice_point_for(*random_.pick(goals), weights_.cards(), random_)) {
    route_.emplace(*goal_point, weights_.cards());
    patience_ = route_->distance(dealer.at()) +
                (goal_point->p < FastRules::kLowestRow ? kDeepRouteSlack : kRouteSlack);
  }
}

int HandChooser::rate(const Dealer& dealer, const MoveInContext& moment, bool ending) const {
  if (moment.p < kLowestP) return kInvalid;
  int rating = style_ == Style::Steered ? kNovel * covered_.novelty(moment) : 0;
  if (moment.loses()) return rating + (ending ? kWantedLoss : kUnwantedLoss);
  if (route_ && style_ == Style::Dive) return rate_dive(moment);
  if (route_)
    return (route_->goal().p < FastRules::kLowestRow ? 0 : rating) + route_->rate(dealer, moment);
  if (ending || moment.at.p < kDangerousP) rating += static_cast<int>(*moment.p / kClimbDivisor);
  return rating + rate_mood(dealer, moment);
}

// Below zero C2 loses to every other card, so a player who keeps two can be made to play anything.
int HandChooser::rate_dive(const MoveInContext& moment) const {
  if (moment.p > kDiveStart) return -kWantedLoss - static_cast<int>(*moment.p);
  const int kept = count_kept(moment, [](Card card) { return card == Card::C2; });
  const bool halves =
      odd_halvings_ < kOddHalvingsInDive && is_odd_halving(moment) && moment.p < kDiveStart;
  const bool needs_odd = odd_halvings_ == 0 && *moment.p % 2 != 0;
  return kKeptC2 * kept + (halves ? kOddHalvingOnTheWay : 0) + (needs_odd ? kOddP : 0) +
         kStepFromBottom * route_->distance(moment.next());
}

int HandChooser::rate_mood(const Dealer& dealer, const MoveInContext& moment) const {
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
      const int tie = !is_tie(moment)                         ? 0
                      : moment.at.phase == Phase::UnderDouble ? kTieUnderDouble
                                                              : kPlainTie;
      return kKeptForTie * kept + tie +
             (!sets_up_tie(dealer, moment) ? 0
              : puts_under_double          ? kTieUnderDouble
                                           : kPreparesPlainTie);
    }
    case Style::Double:
      // Under DOUBLE anything goes: handing it on every time would leave out the second card.
      if (moment.at.phase == Phase::UnderDouble)
        return puts_under_double == (dealer.drawn() % kHandsOnOneIn == 0) ? 1 : 0;
      return puts_under_double ? kPlaysDouble : moment.p > kHighP ? 1 : 0;
    case Style::Dive: return is_odd_halving(moment) ? kOddHalvingAtTheBottom : 0;
    default: return 0;
  }
}

}  // namespace cirno
