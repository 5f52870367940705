// This reader is for a game that a program is to be judged on. It takes any spelling, but no broken
// promise.
#pragma once

#include "p7506/formats/read_game.h"

namespace cirno {

// Throws InputError, with the place in the file as the user has it.
LoadedGame read_valid_game(const ByteSource& source, std::string_view file);

}  // namespace cirno
