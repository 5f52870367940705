// Games chosen to reach the most situations.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "generate/plan.h"

namespace cirno {

// Of that many games dealt to plans from `make_plan`, the one that adds most to `covered`.
Game best_covering_game(int tries, const std::function<GamePlan()>& make_plan,
                        const Coverage& covered, Random& random);

// Games short enough to follow on paper, those that reach most first.
std::vector<Game> small_covering_games(std::uint64_t seed, const Subtask& subtask = kWholeProblem);

// Up to `count` longer games, the smaller first, for what `covered` lacks. They are added to it.
std::vector<Game> long_covering_games(std::size_t count, const Subtask& subtask, Coverage& covered,
                                      Random& random);

}  // namespace cirno
