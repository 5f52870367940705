#include "generate/schedule.h"

#include "generate/covering_games.h"
#include "generate/random_plans.h"

namespace cirno {

Schedule::Schedule(std::uint64_t seed, const Subtask& subtask)
    : seed_(seed), subtask_(subtask), small_(small_covering_games(seed, subtask)) {}

const std::vector<Game>& Schedule::long_games() const {
  std::call_once(long_dealt_, [this] {
    Coverage covered;
    for (const Game& game : small_) covered.add(game);
    Random random(seed_, kShortGames);
    long_ = long_covering_games(kLongGames - kShortGames, subtask_, covered, random);
  });
  return long_;
}

Game Schedule::game(std::size_t number) const {
  if (number < small_.size()) return small_[number];
  Random random(seed_, number);
  if (number < kShortGames) return deal_game(short_plan(subtask_, random), random);
  if (number < kLongGames) return long_games()[number - kShortGames];
  if (number < kExtremeGames) {
    GamePlan plan = largest_plan(subtask_);
    if (number % 2 == 1) plan.rounds = 1;  // the longest round that there can be
    return deal_game(plan, random);
  }
  return deal_game(
      number % 4 == 0 ? mixed_plan(subtask_, 1'000, random) : short_plan(subtask_, random), random);
}

}  // namespace cirno
