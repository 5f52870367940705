#include "p7506/shrink/redeal.h"

#include <algorithm>

#include "p7506/rules/promises.h"

namespace cirno {
namespace {

// Ending a round takes a few cards for each player; far more means that held cards prevent it.
constexpr std::size_t kMostCardsToEndRound = 500;

// Held cards may force a detour of this many moves from a route.
constexpr int kRouteSlack = 6;

// A goal this deep is reached by doubling, so C2 cards may be worth keeping: but only once p is
// down at B19, since from 0 they go nowhere.
constexpr Score kDeepGoal = -100;
constexpr Score kDoublingStart = -19;
constexpr std::array kWorthOfKeptC2 = {0, 4, 16};
constexpr int kNotYetDoubling = -2;

// Playing the old card outweighs all else. Then come cards of the old hand, by a weight that chance
// picks, and cards that will end the round.
constexpr int kSameCard = 100;
constexpr std::array kWorthOfOldCompanion = {0, 1, 4};
constexpr int kKeptKiller = 2;

// The last hand is usually the old one whole; dealing it afresh now and then finds a simpler one.
constexpr std::uint32_t kFreshLastHandOneIn = 4;

std::optional<Deal> close(Dealer dealer, const RoundEnder& ender) {
  const bool mid_round = dealer.drawn() == 0 || !dealer.history().previous.loses();
  if (mid_round &&
      !ender.close_round(dealer, std::min(dealer.drawn() + kMostCardsToEndRound, kMostCards)))
    return std::nullopt;
  if (dealer.rounds_played() > kMostRounds) return std::nullopt;
  const std::size_t drawn = dealer.drawn();
  return std::move(dealer).finish(drawn, [&] { return ender.killer(); });
}

bool follow(Dealer& dealer, const Route& route, const CardWeights& weights, Random& random) {
  const int distance = route.distance(dealer.at());
  if (distance == Route::kNoWay) return false;
  const int doubling = route.goal().p < kDeepGoal ? random.pick(kWorthOfKeptC2) : 0;
  for (int moves = 0; !route.goal().stands_at(dealer.at()); ++moves) {
    if (moves > distance + kRouteSlack) return false;
    const Move move = dealer.play(
        weights.best_hand(dealer, random, route.goal().hand, [&](const MoveInContext& moment) {
          const int kept = moment.p <= kDoublingStart
                               ? count_kept(moment, [](Card card) { return card == Card::C2; })
                               : kNotYetDoubling;
          return route.rate(dealer, moment) + doubling * kept;
        }));
    if (move.loses() || move.p < kLowestP) return false;
  }
  return true;
}

}  // namespace

std::optional<Deal> cut_after(const Deal& deal, std::size_t last_line, CardSet cards) {
  Dealer dealer(deal.players());
  for_each_move(deal, [&](const Move& move, std::size_t line) {
    dealer.play(move.hand);
    return line < last_line;
  });
  return close(std::move(dealer), RoundEnder::for_cards(cards).value());
}

std::optional<Deal> redeal(std::span<const Move> moves, Seat players, const Route* lead_in,
                           CardSet cards, Random& random) {
  const CardWeights weights(cards);
  const RoundEnder ender = RoundEnder::for_cards(cards).value();
  Dealer dealer(players);
  if (lead_in != nullptr && !follow(dealer, *lead_in, weights, random)) return std::nullopt;
  const int likeness = random.pick(kWorthOfOldCompanion);
  for (const Move& old : moves) {
    Hand hand = dealer.hand();
    const bool last = &old == &moves.back();
    if (!last || random.one_in(kFreshLastHandOneIn) || !complete_to(hand, old.hand)) {
      const Hand& companions = random.one_in(2) ? old.hand : moves.back().hand;
      hand = weights.best_hand(dealer, random, companions, [&](const MoveInContext& moment) {
        return (moment.card == old.card ? kSameCard : 0) +
               likeness * count_kept(moment, [&](Card card) { return holds(companions, card); }) +
               kKeptKiller * count_kept(moment, [&](Card card) { return card == ender.killer(); });
      });
    }
    if (dealer.play(hand).p < kLowestP) return std::nullopt;
  }
  return close(std::move(dealer), ender);
}

}  // namespace cirno
