// A wrong program may draw more cards than a right one. Spare cards keep it from running off the
// deck, which would hide its first wrong line behind a crash.
#pragma once

#include <algorithm>

#include "p7506/rules/game.h"
#include "p7506/rules/promises.h"

namespace cirno {

// Adds cards at the end of the deck, as far as the problem allows. They end rounds quickly.
inline Game with_spare_cards(Game game, std::size_t count) {
  std::vector<Card>& deck = game.deal.deck;
  deck.resize(std::max(deck.size(), std::min(deck.size() + count, kMostCards)), Card::A99);
  return game;
}

// Returns enough cards to play out every hand and every round again.
inline std::size_t ample_spare(const Game& game) {
  constexpr std::size_t kForAnyGame = 12;
  constexpr std::size_t kForEachHandAndRound = 2 * kHandSize;
  return kForAnyGame + kForEachHandAndRound * (game.deal.rounds + game.deal.players());
}

inline Game with_ample_spare(const Game& game) { return with_spare_cards(game, ample_spare(game)); }

}  // namespace cirno
