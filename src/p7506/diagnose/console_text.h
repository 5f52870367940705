// These functions undo what a console window does to an output that is copied from it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "p7506/rules/game.h"

namespace cirno {

// Returns her program's own text, without prompts, the echo of the game and a window's closing
// lines. Returns nothing if the output has none of those.
std::optional<std::string> without_console_text(const Game& game, std::string_view output);

// A console keeps only its last lines. If the output joins the right log somewhere after its start,
// this returns the output with that start put back.
std::optional<std::string> with_start_restored(const Game& game, std::string_view output);

}  // namespace cirno
