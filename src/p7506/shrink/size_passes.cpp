// Passes that keep nothing of the game but its shape.
#include "p7506/generate/plan.h"
#include "p7506/generate/spare_cards.h"
#include "p7506/shrink/passes.h"

namespace cirno {
namespace {

// A99, and the loser's new hand.
constexpr std::uint32_t kShortestRound = 1 + kHandSize;

struct Shape {
  Seat players;
  std::uint32_t rounds;
  std::uint32_t cards;
};

Shape shape_of(const Game& game) {
  return {game.deal.players(), game.deal.rounds, static_cast<std::uint32_t>(game.deal.deck.size())};
}

// First with the deck left over, for a fault in reading it; then with the deck drawn.
bool try_shape(Shrinker& shrinker, const Shape& shape) {
  const auto deal = [&](std::uint32_t cards) {
    const GamePlan plan{.players = shape.players,
                        .rounds = shape.rounds,
                        .cards = cards,

                        .fit = DeckFit::DrawnOut,
                        .allowed = shrinker.setting.subtask.cards,
                        .even_weights = true};
    return shrinker.named(deal_game(plan, shrinker.setting.random).deal);
  };
  const std::uint32_t fewest = kShortestRound * shape.rounds;
  Game left_over = with_spare_cards(deal(fewest), shape.cards - fewest);
  return shrinker.try_first({std::move(left_over), deal(shape.cards)});
}

void bisect_shape(Shrinker& shrinker, std::uint32_t Shape::*size, std::uint32_t least) {
  shrinker.bisect(least, shape_of(shrinker.game()).*size, [&](std::uint32_t fewer) {
    Shape shape = shape_of(shrinker.game());
    shape.*size = fewer;
    return try_shape(shrinker, shape);
  });
}

}  // namespace

void fewer_rounds(Shrinker& shrinker) { bisect_shape(shrinker, &Shape::rounds, 1); }
void fewer_players(Shrinker& shrinker) { bisect_shape(shrinker, &Shape::players, 2); }
void shorter_deck(Shrinker& shrinker) {
  bisect_shape(shrinker, &Shape::cards, kShortestRound * shrinker.game().deal.rounds);
}

}  // namespace cirno
