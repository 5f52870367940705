#include "p7506/generate/random_plans.h"

#include <algorithm>

namespace cirno {

GamePlan small_plan(const Subtask& subtask, std::uint32_t cards, Random& random) {
  GamePlan plan{.cards = cards, .style = Style::Steered, .allowed = subtask.cards};
  plan.players = random.pick(std::array{1, 2, 3, 3, 3});
  plan.rounds = random.between(1, std::clamp(cards / 7, 1U, 3U));
  return plan;
}

GamePlan short_plan(const Subtask& subtask, Random& random) {
  GamePlan plan{.allowed = subtask.cards};
  plan.players = std::min(random.between(1, 5), subtask.most_players);
  plan.rounds = random.between(1, 4);
  plan.cards = random.between(40, 80);
  plan.style = random.pick(std::array{Style::Plain, Style::Plain, Style::Ties, Style::Ties,
                                      Style::Double, Style::Steered, Style::Steered, Style::Dive});
  // Finding the way to a new depth takes as long as running a program, so these few are reused.
  plan.dive_goal =
      random.pick(std::array<Score, 6>{-9'998, -9'873, -9'650, -9'411, -9'216, -9'037});
  return plan;
}

GamePlan medium_plan(const Subtask& subtask, Random& random) {
  GamePlan plan = short_plan(subtask, random);
  plan.rounds *= 5;
  plan.cards *= 6;
  if (plan.style != Style::Dive) plan.style = Style::Steered;
  return plan;
}

GamePlan mixed_plan(const Subtask& subtask, std::uint32_t cards, Random& random) {
  GamePlan plan{.allowed = subtask.cards};
  plan.players =
      random.one_in(12) ? subtask.most_players : random.scale_between(1, subtask.most_players);
  plan.rounds = random.one_in(20) ? kMostRounds : random.scale_between(1, kMostRounds);
  plan.cards = plan.rounds * 8 + random.scale_between(10, cards);
  plan.style = random.pick(std::array{Style::Plain, Style::Plain, Style::Steered, Style::Steered,
                                      Style::Ties, Style::Double});
  plan.naming = random.pick(
      std::array{Naming::Friendly, Naming::Any, Naming::Any, Naming::Longest, Naming::Tricky});
  plan.fit = random.pick(std::array{DeckFit::Trimmed, DeckFit::Padded});
  return plan;
}

GamePlan largest_plan(const Subtask& subtask) {
  return {subtask.most_players, kMostRounds,       kMostCards,    Style::Plain,
          Naming::Longest,      DeckFit::DrawnOut, subtask.cards, true};
}

}  // namespace cirno
