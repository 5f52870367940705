// These games are chosen to reach the most situations.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "p7506/generate/plan.h"

namespace cirno {

// Returns of that many games dealt to plans from `make_plan`, the one that adds most to `covered`.
Game best_covering_game(int tries, const std::function<GamePlan()>& make_plan,
                        const Coverage& covered, Random& random);

// These games are short enough to follow on paper, and each covers what those before it lack.
class SmallCoveringGames {
 public:
  static constexpr std::size_t kCount = 40;

  SmallCoveringGames(std::uint64_t seed, const Subtask& subtask)
      : subtask_(subtask), random_(seed, subtask.number) {}

  Game next();
  const Coverage& covered() const { return covered_; }

 private:
  Subtask subtask_;
  Random random_;
  Coverage covered_;
};

// Deals one of a series of longer games, the smaller first, for what `covered` lacks. It is added
// to it.
Game long_covering_game(std::size_t number, const Subtask& subtask, Coverage& covered,
                        Random& random);

}  // namespace cirno
