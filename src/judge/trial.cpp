#include "lab/trial.h"

#include <algorithm>

#include "core/promises.h"

namespace cirno {

Game with_spare_cards(Game game, std::size_t count) {
  std::vector<Card>& deck = game.deal.deck;
  deck.resize(std::min(deck.size() + count, kMostCards), Card::A99);
  return game;
}

std::size_t ample_spare(const Game& game) {
  return 12 + 6 * (game.deal.rounds + game.deal.players());
}

}  // namespace cirno
