#include "p7506/generate/suite.h"

#include <algorithm>

#include "p7506/generate/covering_games.h"
#include "p7506/generate/random_plans.h"

namespace cirno {
namespace {

// Each subtask opens with games that can be followed on paper, the best of that many tries.
constexpr std::array<std::uint32_t, 2> kReadableDecks = {16, 30};
constexpr int kReadableTries = 40;

// With those, the largest game and a dive, they make 40 cases.
constexpr std::size_t kLongGames = 4;
constexpr std::size_t kLongGamesOfLastSubtask = 12;

// A subtask is scored alone, so each tries to cover all that it can by itself.
std::vector<Game> games_for(const Subtask& subtask, Random& random) {
  const bool whole = subtask.number == kWholeProblem.number;
  Coverage covered;
  std::vector<Game> games;
  for (const std::uint32_t cards : kReadableDecks) {
    games.push_back(best_covering_game(
        kReadableTries, [&] { return small_plan(subtask, cards, random); }, covered, random));
    covered.add(games.back());
  }
  const std::size_t readable = games.size();
  games.push_back(deal_game(largest_plan(subtask), random));
  games.push_back(
      deal_game({3, 5, 400, Style::Dive, Naming::Any, DeckFit::Padded, subtask.cards}, random));
  covered.add(games.back());
  for (std::size_t i = 0; i < (whole ? kLongGamesOfLastSubtask : kLongGames); ++i)
    games.push_back(long_covering_game(i, subtask, covered, random));
  std::stable_sort(games.begin() + readable, games.end(), [](const Game& a, const Game& b) {
    return a.deal.deck.size() < b.deal.deck.size();
  });
  return games;
}

}  // namespace

Suite make_suite(std::uint64_t seed) {
  Suite suite;
  for (const Subtask& subtask : kSubtasks) {
    Random random(seed, subtask.number);
    std::vector<Game> games;
    Coverage coverage;
    // Steering nearly always reaches everything; the last subtask is dealt again until it has.
    do {
      coverage = suite.coverage;
      games = games_for(subtask, random);
      for (const Game& game : games) coverage.add(game);
    } while (&subtask == &kSubtasks.back() && coverage.size() < situations().size());
    suite.coverage = coverage;
    for (Game& game : games) {
      suite.cases.push_back(
          {&subtask, formatted("card{:02}", suite.cases.size() + 1), std::move(game)});
    }
  }
  return suite;
}

}  // namespace cirno
