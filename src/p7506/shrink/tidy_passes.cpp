// Passes that leave the moves alone, and make what matters stand out.
#include <utility>

#include "p7506/generate/names.h"
#include "p7506/shrink/passes.h"

namespace cirno {
namespace {

bool try_name(Shrinker& shrinker, Seat seat, std::string name) {
  Game game = shrinker.game();
  game.names[seat] = std::move(name);
  return shrinker.try_first({std::move(game)});
}

}  // namespace

bool try_plain_names(Shrinker& shrinker) {
  std::vector<std::string> plain = plain_names(shrinker.players());
  return shrinker.game().names == plain ||
         shrinker.try_first({{std::move(plain), shrinker.game().deal}});
}

void shorten_names(Shrinker& shrinker) {
  const std::vector<std::string> plain = plain_names(shrinker.players());
  for (Seat seat = 0; seat < plain.size(); ++seat) {
    const std::string name = shrinker.game().names[seat];
    if (name == plain[seat] || try_name(shrinker, seat, plain[seat])) continue;
    shrinker.bisect(1, name.size(), [&](std::uint32_t size) {
      return try_name(shrinker, seat, name.substr(0, size));
    });
  }
}

// A card that does not matter becomes A99.
void blank_out_cards(Shrinker& shrinker) {
  const std::size_t held = shrinker.players() * kHandSize;
  for (std::size_t i = 0; i < held + shrinker.game().deal.deck.size(); ++i) {
    Game game = shrinker.game();
    Deal& deal = game.deal;
    Card& card = i < held ? deal.hands[i / kHandSize][i % kHandSize] : deal.deck[i - held];
    if (std::exchange(card, Card::A99) == Card::A99) continue;
    const GameOutcome outcome = for_each_move(
        deal, [](const Move& move, std::size_t /*line*/) { return move.p >= kLowestP; });
    if (outcome.ending != GameEnding::Finished || outcome.drawn > deal.deck.size()) continue;
    deal.deck.resize(outcome.drawn);
    shrinker.try_first({std::move(game)});
  }
}

}  // namespace cirno
