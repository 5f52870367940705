// This code tells a program for another problem from a poor attempt at this one.
#pragma once

#include <optional>
#include <string_view>

#include "judge/compiler.h"
#include "p7506/diagnose/game_tester.h"
#include "source/hint.h"

namespace cirno {

// Where there is no source, gives the hint if the output has text, and nothing of this game or of
// any log.
std::optional<Hint> hint_on_foreign_output(const Game& game, std::string_view output);

// Neither the output nor the source has anything of the game. Such a program may well crash or hang
// on a game before it prints.
std::optional<Hint> hint_on_foreign_source(const GameFailure& failure, const ProgramFacts& program);

}  // namespace cirno
