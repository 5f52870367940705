// For a game that a program is to be judged on: any spelling will do, but no broken promise.
#pragma once

#include "p7506/formats/read_game.h"

namespace cirno {

// Throws InputError, with the place in the file as the user has it.
LoadedGame read_valid_game(const ByteSource& source, std::string_view file);

}  // namespace cirno
