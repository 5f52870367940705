#include "p7506/generate/covering_games.h"

#include <algorithm>

#include "base/precondition.h"
#include "p7506/generate/random_plans.h"

namespace cirno {

Game best_covering_game(int tries, const std::function<GamePlan()>& make_plan,
                        const Coverage& covered, Random& random) {
  precondition(tries > 0, "a game must be dealt");
  Game best;
  std::size_t most = 0;
  for (int i = 0; i < tries; ++i) {
    Game game = deal_game(make_plan(), random, covered);
    Coverage with_game = covered;
    with_game.add(game);
    if (with_game.size() <= most) continue;
    most = with_game.size();
    best = std::move(game);
  }
  return best;
}

Game SmallCoveringGames::next() {
  constexpr int kTries = 6;
  constexpr std::uint32_t kCards = 24;
  Game game = best_covering_game(
      kTries, [&] { return small_plan(subtask_, kCards, random_); }, covered_, random_);
  covered_.add(game);
  return game;
}

Game long_covering_game(std::size_t number, const Subtask& subtask, Coverage& covered,
                        Random& random) {
  const Seat most = subtask.most_players;
  // Some situations need a number of players or a kind of name. The rarest need a full table of
  // unplayed hands, so short games with many tries come last.
  const std::array<GamePlan, 4> long_games = {{
      {1, 10, 300, Style::Steered, Naming::Letters, DeckFit::Padded},
      {2, 20, 1'000, Style::Steered, Naming::Longest},
      {3, kMostRounds, 3'000, Style::Steered, Naming::Tricky},
      {most, kMostRounds, 6'000, Style::Steered, Naming::Any},
  }};
  constexpr int kTriesForRareSituations = 24;
  Game game;
  const bool is_long = number < long_games.size();
  GamePlan plan =
      is_long ? long_games[number] : GamePlan{most, 3, 150, Style::Steered, Naming::Any};
  plan.allowed = subtask.cards;
  const std::vector<const Situation*> missing = covered.missing(subtask.cards, most);
  if (is_long ||
      std::any_of(missing.begin(), missing.end(), [](const Situation* s) { return s->phase; })) {
    game = best_covering_game(
        is_long ? 1 : kTriesForRareSituations, [&] { return plan; }, covered, random);
  } else {
    // Nothing is left to chase, so start afresh at a table of another size.
    plan.players = random.between(2, most);
    plan.rounds = 40;
    plan.cards = 2'000;
    game = deal_game(plan, random);
  }
  covered.add(game);
  return game;
}

}  // namespace cirno
