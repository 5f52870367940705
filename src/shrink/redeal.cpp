#include "lab/restage.h"

#include <algorithm>

#include "core/promises.h"

namespace cirno {
namespace {

std::optional<Deal> close(Dealer dealer, const Closer& closer) {
  const bool mid_round = dealer.drawn() == 0 || !dealer.history().previous.loses();
  if (mid_round && !closer.close_round(dealer, std::min(dealer.drawn() + 500, kMostCards)))
    return std::nullopt;
  if (dealer.rounds_played() > kMostRounds) return std::nullopt;
  const std::size_t drawn = dealer.drawn();
  return std::move(dealer).finish(drawn, [&] { return closer.killer(); });
}

bool follow(Dealer& dealer, const Route& route, const Palette& palette, Random& random) {
  const int distance = route.distance(dealer.at());
  if (distance == Route::kNoWay) return false;
  const int doubling = route.goal().p < -100 ? random.pick(std::array{0, 4, 16}) : 0;
  for (int moves = 0; !route.goal().stands_at(dealer.at()); ++moves) {
    if (moves > distance + 6) return false;
    const Move move =
        dealer.play(palette.best_hand(dealer, random, route.goal().hand, [&](const Moment& moment) {
          const int kept =
              moment.p < -18 ? count_kept(moment, [](Card card) { return card == Card::C2; }) : -2;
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
  return close(std::move(dealer), Closer::for_cards(cards).value());
}

std::optional<Deal> restage(std::span<const Move> moves, Seat players, const Route* lead_in,
                            CardSet cards, Random& random) {
  const Palette palette(cards);
  const Closer closer = Closer::for_cards(cards).value();
  Dealer dealer(players);
  if (lead_in != nullptr && !follow(dealer, *lead_in, palette, random)) return std::nullopt;
  const int likeness = random.pick(std::array{0, 1, 4});
  for (const Move& old : moves) {
    Hand hand = dealer.hand();
    const bool last = &old == &moves.back();
    if (!last || random.one_in(4) || !complete_to(hand, old.hand)) {
      const Hand& companions = random.one_in(2) ? old.hand : moves.back().hand;
      hand = palette.best_hand(dealer, random, companions, [&](const Moment& moment) {
        return (moment.card == old.card ? 100 : 0) +
               likeness * count_kept(moment, [&](Card card) { return holds(companions, card); }) +
               2 * count_kept(moment, [&](Card card) { return card == closer.killer(); });
      });
    }
    if (dealer.play(hand).p < kLowestP) return std::nullopt;
  }
  return close(std::move(dealer), closer);
}

}  // namespace cirno
