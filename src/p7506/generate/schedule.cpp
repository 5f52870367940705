#include "p7506/generate/schedule.h"

#include "p7506/generate/random_plans.h"

namespace cirno {

Schedule::Schedule(std::uint64_t seed, const Subtask& subtask)
    : seed_(seed),
      subtask_(subtask),
      small_series_(seed, subtask),
      long_random_(seed, kShortGames) {}

const Game& Schedule::small_game(std::size_t number) const {
  while (small_.size() <= number) small_.push_back(small_series_.next());
  return small_[number];
}

const Game& Schedule::long_game(std::size_t number) const {
  small_game(SmallCoveringGames::kCount - 1);
  long_covered_.add(small_series_.covered());
  while (long_.size() <= number)
    long_.push_back(long_covering_game(long_.size(), subtask_, long_covered_, long_random_));
  return long_[number];
}

Game Schedule::game(std::size_t number) const {
  if (number < SmallCoveringGames::kCount || (number >= kShortGames && number < kLongGames)) {
    const std::lock_guard lock(mutex_);
    return number < kShortGames ? small_game(number) : long_game(number - kShortGames);
  }
  Random random(seed_, number);
  if (number < kShortGames) return deal_game(short_plan(subtask_, random), random);
  if (number < kExtremeGames) {
    GamePlan plan = largest_plan(subtask_);
    if (number % 2 == 1) plan.rounds = 1;  // the longest round that there can be
    return deal_game(plan, random);
  }
  constexpr std::size_t kMixedOneIn = 4;
  constexpr std::uint32_t kMixedCards = 1'000;
  const GamePlan plan = number % kMixedOneIn == 0 ? mixed_plan(subtask_, kMixedCards, random)
                                                  : short_plan(subtask_, random);
  const Coverage aside = Coverage::all_but_some(random);
  return deal_game(plan, random, aside);
}

}  // namespace cirno
