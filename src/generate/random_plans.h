// Plans of varied shape and style, within a subtask's promise.
#pragma once

#include "lab/plan.h"

namespace cirno {

// Steered, with at most three players and `cards` cards.
Plan small_plan(const Subtask& subtask, std::uint32_t cards, Random& random);

// A few players and a few dozen cards, in any style.
Plan short_plan(const Subtask& subtask, Random& random);

// As short_plan, with some hundred cards.
Plan medium_plan(const Subtask& subtask, Random& random);

// Any number of players and rounds, any names, and up to about `cards` cards.
Plan mixed_plan(const Subtask& subtask, std::uint32_t cards, Random& random);

// The largest game, drawn to its last card.
Plan largest_plan(const Subtask& subtask);

}  // namespace cirno
