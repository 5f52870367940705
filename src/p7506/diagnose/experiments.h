// Questions that a hint must have put to the program before it may be given.
#pragma once

#include <cstdint>

#include "base/random.h"
#include "p7506/diagnose/game_tester.h"
#include "p7506/rules/promises.h"

namespace cirno {

// Whether the game passes, each of several times, with plain names.
bool passes_with_plain_names(const Game& game, GameTester& program);

// Whether it picks the best of three positive results wherever that lies, and not of three negative
// ones.
bool misses_negative_results(GameTester& program);

enum class Growth : std::uint8_t { Unknown, InStep, Faster };

// How the time grows with the deck, from shorter games of the shape of one that is too slow.
Growth growth_of_time(const Game& too_slow, GameTester& program, const Subtask& subtask,
                      Random& random);

}  // namespace cirno
