// A hint may be given only after these questions have been put to the program.
#pragma once

#include <cstdint>

#include "base/random.h"
#include "p7506/diagnose/game_tester.h"
#include "p7506/rules/promises.h"

namespace cirno {

// Says whether the game passes, each of several times, with plain names.
bool passes_with_plain_names(const Game& game, GameTester& program);

// Says whether it picks the best of three positive results wherever that lies, and not of three
// negative ones.
bool misses_negative_results(GameTester& program);

enum class Growth : std::uint8_t { Unknown, InStep, Faster };

// Says how the time grows with the deck, from shorter games of the shape of one that is too slow.
Growth growth_of_time(const Game& too_slow, GameTester& program, const Subtask& subtask,
                      Random& random);

}  // namespace cirno
