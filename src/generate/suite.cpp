#include "lab/suite.h"

#include <algorithm>

#include "lab/telling.h"
#include "lab/variety.h"

namespace cirno {
namespace {

constexpr int kTimeLimitMs = 1000;
constexpr int kMemoryLimitMib = 256;

// A subtask is scored alone, so each tries to cover all that it can by itself.
std::vector<Game> games_for(const Subtask& subtask, Random& random) {
  const bool whole = subtask.number == kWholeProblem.number;
  Coverage covered;
  std::vector<Game> games;
  for (const std::uint32_t cards : {16, 30}) {
    games.push_back(most_telling(
        40, [&] { return small_plan(subtask, cards, random); }, covered, random));
    covered.add(games.back());
  }
  const std::size_t readable = games.size();
  games.push_back(deal_game(largest_plan(subtask), random));
  games.push_back(
      deal_game({3, 5, 400, Style::Dive, Naming::Any, DeckFit::Padded, subtask.cards}, random));
  covered.add(games.back());
  for (Game& game : sweeping_games(whole ? 12 : 4, subtask, covered, random))
    games.push_back(std::move(game));
  std::stable_sort(games.begin() + readable, games.end(), [](const Game& a, const Game& b) {
    return a.deal.deck.size() < b.deal.deck.size();
  });
  return games;
}

std::string luogu_config(const Suite& suite) {
  std::string text;
  for (const Case& test : suite.cases) {
    text += fmt::format(
        "{}.in:\n  timeLimit: {}\n  memoryLimit: {}\n  score: {}\n  subtaskId: {}\n", test.stem,
        kTimeLimitMs, kMemoryLimitMib * 1024, test.subtask->points, test.subtask->number);
  }
  return text;
}

std::string hydro_config(const Suite& suite) {
  std::string text = fmt::format("type: default\ntime: {}s\nmemory: {}m\nsubtasks:\n",
                                 kTimeLimitMs / 1000, kMemoryLimitMib);
  for (const Subtask& subtask : kSubtasks) {
    text += fmt::format("  - id: {}\n    score: {}\n    type: min\n    cases:\n", subtask.number,
                        subtask.points);
    for (const Case& test : suite.cases) {
      if (test.subtask != &subtask) continue;
      text += fmt::format("      - input: {0}.in\n        output: {0}.out\n", test.stem);
    }
  }
  return text;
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
          {&subtask, fmt::format("card{:02}", suite.cases.size() + 1), std::move(game)});
    }
  }
  return suite;
}

JudgeLayout layout_for(Judge judge, const Suite& suite) {
  if (judge == Judge::Luogu) return {"", {{"config.yml", luogu_config(suite)}}};
  return {"testdata/",
          {{"problem.yaml", "title: 琪露诺的算数游戏\n"},
           {"testdata/config.yaml", hydro_config(suite)}}};
}

}  // namespace cirno
