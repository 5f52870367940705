// Games chosen to reach the most situations.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "lab/plan.h"

namespace cirno {

// Of that many games dealt to plans from `make_plan`, the one that adds most to `covered`.
Game most_telling(int tries, const std::function<Plan()>& make_plan, const Coverage& covered,
                  Random& random);

// Games short enough to follow on paper, the most telling first.
std::vector<Game> telling_games(std::uint64_t seed, const Subtask& subtask = kWholeProblem);

// Up to `count` longer games, the smaller first, for what `covered` lacks. They are added to it.
std::vector<Game> sweeping_games(std::size_t count, const Subtask& subtask, Coverage& covered,
                                 Random& random);

}  // namespace cirno
