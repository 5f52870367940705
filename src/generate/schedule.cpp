#include "lab/schedule.h"

#include "lab/telling.h"
#include "lab/variety.h"

namespace cirno {
namespace {

// Where each stretch of the schedule ends.
constexpr std::size_t kShortGames = 80;
constexpr std::size_t kSweepingGames = 94;
constexpr std::size_t kExtremeGames = 96;

}  // namespace

Schedule::Schedule(std::uint64_t seed, const Subtask& subtask)
    : seed_(seed), subtask_(subtask), telling_(telling_games(seed, subtask)) {}

const std::vector<Game>& Schedule::sweep() const {
  std::call_once(swept_, [this] {
    Coverage covered;
    for (const Game& game : telling_) covered.add(game);
    Random random(seed_, kShortGames);
    sweep_ = sweeping_games(kSweepingGames - kShortGames, subtask_, covered, random);
  });
  return sweep_;
}

Game Schedule::game(std::size_t number) const {
  if (number < telling_.size()) return telling_[number];
  Random random(seed_, number);
  if (number < kShortGames) return deal_game(short_plan(subtask_, random), random);
  if (number < kSweepingGames) return sweep()[number - kShortGames];
  if (number < kExtremeGames) {
    Plan plan = largest_plan(subtask_);
    if (number % 2 == 1) plan.rounds = 1;  // the longest round that there can be
    return deal_game(plan, random);
  }
  return deal_game(
      number % 4 == 0 ? mixed_plan(subtask_, 1'000, random) : short_plan(subtask_, random), random);
}

}  // namespace cirno
