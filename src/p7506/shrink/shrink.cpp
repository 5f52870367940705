#include "p7506/shrink/shrink.h"

#include <algorithm>
#include <utility>

#include "p7506/generate/spare_cards.h"
#include "p7506/shrink/passes.h"

namespace cirno {
namespace {

constexpr std::size_t kMostCardsOnPaper = 30;

// Spare cards that keep a wrong program from running off the deck are welcome up to this size.
constexpr std::size_t kComfortableDeck = 15;

// No arrangement of moves needs this many cards.
constexpr std::size_t kHugeDeck = 1'000;

// Batches in a row that may bring nothing. One tells whether a large game can get small at all.
constexpr int kFirstLook = 1;
constexpr int kPatience = 4;

Game with_deck_of(Game game, std::size_t cards) {
  game.deal.deck.resize(cards);
  return game;
}

}  // namespace

bool is_too_large_for_paper(const Game& game) {
  return game.deal.players() > kMostPlayersOnPaper ||
         outcome_of(game.deal).drawn > kMostCardsOnPaper ||
         game.deal.deck.size() > kMostCardsOnPaper + ample_spare(game);
}

GameFailure shrink(GameFailure failure, const SameFailure& same, const ShrinkSetting& setting) {
  Shrinker shrinker(std::move(failure), same, setting);
  if (shrinker.trial().verdict == Verdict::WA) shrinker.use_spare_cards();
  if (try_shortest_game(shrinker)) return std::move(shrinker).result();
  try_plain_names(shrinker);
  cut_after_failure(shrinker);
  redeal_fewer_moves(shrinker, kFirstLook);
  const bool is_huge = shrinker.game().deal.deck.size() > kHugeDeck;
  if (!shrinker.is_slow() && !is_huge) redeal_fewer_moves(shrinker, kPatience - kFirstLook);
  if (!try_plain_names(shrinker)) shorten_names(shrinker);
  if (!shrinker.is_slow() && !is_too_large_for_paper(shrinker.game())) blank_out_cards(shrinker);
  return std::move(shrinker).result();
}

GameFailure drop_spare_cards(GameFailure failure, GameTester& tester) {
  if (failure.trial.verdict != Verdict::WA) return failure;
  const auto same_line = [line = failure.trial.wrong_line](const Trial& trial) {
    return trial.verdict == Verdict::WA && trial.wrong_line == line;
  };
  const auto same_output = [&](const Trial& trial) {
    return same_line(trial) && trial.run.output == failure.trial.run.output;
  };
  std::size_t least = outcome_of(failure.game.deal).drawn;
  std::vector<Game> games;
  for (const std::size_t last = std::max(least, kComfortableDeck);
       least <= last && least < failure.game.deal.deck.size(); ++least) {
    games.push_back(with_deck_of(failure.game, least));
  }
  std::vector<Trial> trials = tester.test(games, [&](const Game& /*game*/, const Trial& trial) {
    return same_output(trial) || trial.verdict == Verdict::TLE;
  });
  auto pick = std::find_if(trials.begin(), trials.end(), same_output);
  if (pick == trials.end() && failure.game.deal.deck.size() > kComfortableDeck)
    pick = std::find_if(trials.begin(), trials.end(), same_line);
  if (pick != trials.end()) return {std::move(games[pick - trials.begin()]), std::move(*pick)};

  for (least -= games.size() - trials.size();
       least < failure.game.deal.deck.size() && failure.game.deal.deck.size() > kComfortableDeck;) {
    Game game = with_deck_of(failure.game, (least + failure.game.deal.deck.size()) / 2);
    std::optional<Trial> trial = tester.test_one(game);
    if (!trial) break;
    if (same_line(*trial)) {
      failure = {std::move(game), std::move(*trial)};
    } else {
      least = game.deal.deck.size() + 1;
    }
  }
  return failure;
}

}  // namespace cirno
