#pragma once

#include <string>

#include "p7506/rules/game.h"

namespace cirno {

// Returns the game in the problem's input format.
std::string input_text(const Game& game);

}  // namespace cirno
