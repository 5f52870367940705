#pragma once

#include <string>

#include "core/game.h"

namespace cirno {

// The game in the problem's input format.
std::string input_text(const Game& game);

}  // namespace cirno
