// Plans of varied shape and style, within a subtask's promise.
#pragma once

#include "p7506/generate/plan.h"

namespace cirno {

// Steered, with at most three players and `cards` cards.
GamePlan small_plan(const Subtask& subtask, std::uint32_t cards, Random& random);

// A few players and a few dozen cards, in any style.
GamePlan short_plan(const Subtask& subtask, Random& random);

// As short_plan, with some hundred cards.
GamePlan medium_plan(const Subtask& subtask, Random& random);

// Any number of players and rounds, any names, and up to about `cards` cards.
GamePlan mixed_plan(const Subtask& subtask, std::uint32_t cards, Random& random);

// The largest game, drawn to its last card.
GamePlan largest_plan(const Subtask& subtask);

}  // namespace cirno
