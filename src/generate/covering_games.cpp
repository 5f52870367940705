#include "lab/telling.h"

#include <algorithm>

#include "lab/variety.h"

namespace cirno {

Game most_telling(int tries, const std::function<Plan()>& make_plan, const Coverage& covered,
                  Random& random) {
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

std::vector<Game> telling_games(std::uint64_t seed, const Subtask& subtask) {
  constexpr std::size_t kGames = 40;
  constexpr int kTries = 6;
  Random random(seed, subtask.number);
  Coverage covered;
  std::vector<Game> games;
  while (games.size() < kGames) {
    games.push_back(most_telling(
        kTries, [&] { return small_plan(subtask, 24, random); }, covered, random));
    covered.add(games.back());
  }
  return games;
}

std::vector<Game> sweeping_games(std::size_t count, const Subtask& subtask, Coverage& covered,
                                 Random& random) {
  const Seat most = subtask.most_players;
  // Some situations need a number of players or a kind of name. The rarest need a full table of
  // unplayed hands, so short games with many tries come last.
  const std::array<Plan, 4> long_games = {{
      {1, 10, 300, Style::Steered, Naming::Letters, DeckFit::Padded},
      {2, 20, 1'000, Style::Steered, Naming::Longest},
      {3, kMostRounds, 3'000, Style::Steered, Naming::Tricky},
      {most, kMostRounds, 6'000, Style::Steered, Naming::Any},
  }};
  std::vector<Game> games;
  for (std::size_t i = 0; i < count; ++i) {
    const bool is_long = i < long_games.size();
    Plan plan = is_long ? long_games[i] : Plan{most, 3, 150, Style::Steered, Naming::Any};
    plan.allowed = subtask.cards;
    const std::vector<const Situation*> missing = covered.missing(subtask.cards, most);
    if (is_long ||
        std::any_of(missing.begin(), missing.end(), [](const Situation* s) { return s->phase; })) {
      games.push_back(most_telling(
          is_long ? 1 : 24, [&] { return plan; }, covered, random));
    } else {
      // Nothing is left to chase, so start afresh at a table of another size.
      plan.players = random.between(2, most);
      plan.rounds = 40;
      plan.cards = 2'000;
      games.push_back(deal_game(plan, random));
    }
    covered.add(games.back());
  }
  return games;
}

}  // namespace cirno
