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

std::size_t long_games_of(const Subtask& subtask) {
  return subtask.number == kWholeProblem.number ? kLongGamesOfLastSubtask : kLongGames;
}

std::size_t games_of(const Subtask& subtask) {
  constexpr std::size_t kLargestAndDive = 2;
  return kReadableDecks.size() + kLargestAndDive + long_games_of(subtask);
}

}  // namespace

std::vector<SuiteDealer::Place> SuiteDealer::places() {
  std::vector<Place> places;
  for (const Subtask& subtask : kSubtasks) {
    for (std::size_t number = 0; number < games_of(subtask); ++number)
      places.push_back({&subtask, number, formatted("card{:02}", places.size() + 1)});
  }
  return places;
}

SuiteDealer::SuiteDealer(std::uint64_t seed) {
  for (const Subtask& subtask : kSubtasks)
    parts_.push_back({subtask, Random(seed, subtask.number)});
}

// A subtask is scored alone, so each tries to cover all that it can by itself.
void SuiteDealer::Part::deal_at_least(std::size_t count) {
  while (games.size() < std::min(count, kReadableDecks.size())) {
    const auto plan = [&] { return small_plan(subtask, kReadableDecks[games.size()], random); };
    games.push_back(best_covering_game(kReadableTries, plan, covered, random));
    covered.add(games.back());
  }
  if (games.size() >= count) return;
  games.push_back(deal_game(largest_plan(subtask), random));
  games.push_back(
      deal_game({3, 5, 400, Style::Dive, Naming::Any, DeckFit::Padded, subtask.cards}, random));
  covered.add(games.back());
  for (std::size_t i = 0; i < long_games_of(subtask); ++i)
    games.push_back(long_covering_game(i, subtask, covered, random));
  std::stable_sort(
      games.begin() + kReadableDecks.size(), games.end(),
      [](const Game& a, const Game& b) { return a.deal.deck.size() < b.deal.deck.size(); });
}

// The last subtask nearly always does so by itself, and then no other is dealt.
bool SuiteDealer::reaches_everything() {
  Coverage coverage;
  return std::any_of(parts_.rbegin(), parts_.rend(), [&](Part& part) {
    part.deal_at_least(games_of(part.subtask));
    for (const Game& game : part.games) coverage.add(game);
    return coverage.size() == situations().size();
  });
}

Game SuiteDealer::game_at(const Place& place) {
  const std::lock_guard lock(mutex_);
  Part& part = parts_[place.subtask->number - 1];
  // The last subtask is dealt again until nothing is left out.
  while (&part == &parts_.back() && part.games.empty() && !reaches_everything()) {
    part.games.clear();
    part.covered = {};
  }
  part.deal_at_least(place.number + 1);
  return part.games[place.number];
}

Suite make_suite(std::uint64_t seed) {
  Suite suite;
  SuiteDealer dealer(seed);
  for (const SuiteDealer::Place& place : SuiteDealer::places())
    suite.cases.push_back({place.subtask, place.stem, dealer.game_at(place)});
  // The last cases reach everything, and the rest then need not be played.
  for (auto test = suite.cases.rbegin(); test != suite.cases.rend(); ++test)
    suite.coverage.add(test->game);
  return suite;
}

}  // namespace cirno
