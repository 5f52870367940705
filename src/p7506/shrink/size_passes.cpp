// Shrinking by size keeps nothing of the game but its shape.
#include <utility>

#include "p7506/generate/plan.h"
#include "p7506/generate/spare_cards.h"
#include "p7506/shrink/shrinker.h"

namespace cirno {
namespace {

// A99, and the loser's new hand.
constexpr std::uint32_t kShortestRound = 1 + kHandSize;

GamePlan shape_of(const Shrinker& shrinker) {
  return {.players = shrinker.players(),
          .rounds = shrinker.game().deal.rounds,
          .cards = static_cast<std::uint32_t>(shrinker.game().deal.deck.size()),
          .fit = DeckFit::DrawnOut,
          .allowed = shrinker.setting.subtask.cards,
          .even_weights = true};
}

// The deck is first left over, for a fault in reading it, and then drawn.
bool try_shape(Shrinker& shrinker, const GamePlan& shape) {
  const auto deal = [&](const GamePlan& plan) {
    return shrinker.named(deal_game(plan, shrinker.setting.random).deal);
  };
  GamePlan shortest = shape;
  shortest.cards = kShortestRound * shape.rounds;
  Game left_over = with_spare_cards(deal(shortest), shape.cards - shortest.cards);
  return shrinker.try_first({std::move(left_over), deal(shape)});
}

void bisect_shape(Shrinker& shrinker, std::uint32_t GamePlan::*size, std::uint32_t least) {
  shrinker.bisect(least, shape_of(shrinker).*size, [&](std::uint32_t fewer) {
    GamePlan shape = shape_of(shrinker);
    shape.*size = fewer;
    return try_shape(shrinker, shape);
  });
}

}  // namespace

GameFailure shrink_size(GameFailure failure, const SameFailure& same,
                        const ShrinkSetting& setting) {
  Shrinker shrinker(std::move(failure), same, setting);
  bisect_shape(shrinker, &GamePlan::rounds, 1);
  bisect_shape(shrinker, &GamePlan::players, 2);
  bisect_shape(shrinker, &GamePlan::cards, kShortestRound * shrinker.game().deal.rounds);
  return std::move(shrinker).result();
}

}  // namespace cirno
