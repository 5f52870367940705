// These plans vary in shape and style, within a subtask's promise.
#pragma once

#include "p7506/generate/plan.h"

namespace cirno {

// Plans a steered game, with at most three players and `cards` cards.
GamePlan small_plan(const Subtask& subtask, std::uint32_t cards, Random& random);

// Plans a few players and a few dozen cards, in any style.
GamePlan short_plan(const Subtask& subtask, Random& random);

// Does the same with some hundred cards.
GamePlan medium_plan(const Subtask& subtask, Random& random);

// Plans any number of players and rounds, any names, and up to about `cards` cards.
GamePlan mixed_plan(const Subtask& subtask, std::uint32_t cards, Random& random);

// Plans the largest game, drawn to its last card.
GamePlan largest_plan(const Subtask& subtask);

}  // namespace cirno
