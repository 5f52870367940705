#include "repair/baselines.h"

#include <algorithm>

#include "p7506/diagnose/wrong_line.h"
#include "p7506/generate/spare_cards.h"

namespace cirno {

bool suits_many_edits(const Game& game) {
  constexpr std::size_t kLongestDeck = 5'000;
  return game.deal.deck.size() <= kLongestDeck;
}

std::vector<Game> games_for(const Symptom& symptom, std::span<const Symptom> all,
                            std::span<const Game> varied) {
  std::vector<Game> games{symptom.failure.game};
  // Without spare cards, a wrong program may fail only for running off the end of its deck.
  for (const Game& game : symptom.more_games) games.push_back(with_ample_spare(game));
  for (const Symptom& other : all) {
    if (&other != &symptom && suits_many_edits(other.failure.game))
      games.push_back(other.failure.game);
  }
  for (const Game& game : varied) games.push_back(with_ample_spare(game));
  return games;
}

std::vector<Baseline> baselines_of(const Symptom& symptom, std::span<const Symptom> all,
                                   std::span<const Game> games, std::span<const Trial> trials,
                                   const Contest& contest) {
  const auto clause_of = [&](std::size_t number) {
    const auto wrong = find_wrong_line(games[number], trials[number].run.output);
    return wrong ? std::optional(wrong->clause) : std::nullopt;
  };
  std::vector<Baseline> baselines;
  for (std::size_t i = 0; i < trials.size(); ++i) {
    Baseline& baseline =
        baselines.emplace_back(Baseline{games[i], contest.reach_of(games[i], trials[i])});
    const bool is_alike = all.size() == 1 || i <= symptom.more_games.size() ||
                          (symptom.more_games.empty() && clause_of(i) == clause_of(0));
    baseline.shows_fault = baseline.reach != Baseline::kPassed && is_alike;
    for (const Symptom& other : all) {
      if (&other != &symptom && other.failure.game == games[i])
        baseline.other_fault = &other - all.data();
    }
  }
  return baselines;
}

void interleave(std::vector<Baseline>& baselines) {
  // A longer game puts more edits out, up to where it takes longer than starting the program.
  constexpr std::size_t kBestLength = 150;
  const auto rank = [&](const Baseline& baseline) {
    const std::size_t length = std::min(baseline.reach, baseline.game.deal.deck.size());
    return length > kBestLength ? length : kBestLength - length;
  };
  const auto others = std::stable_partition(baselines.begin() + 1, baselines.end(),
                                            [](const Baseline& one) { return one.shows_fault; });
  std::stable_sort(others, baselines.end(),
                   [&](const Baseline& a, const Baseline& b) { return rank(a) < rank(b); });
  std::vector<Baseline> mixed;
  for (auto failing = baselines.begin(), other = others;
       failing != others || other != baselines.end();) {
    if (failing != others) mixed.push_back(std::move(*failing++));
    if (other != baselines.end()) mixed.push_back(std::move(*other++));
  }
  baselines = std::move(mixed);
}

}  // namespace cirno
