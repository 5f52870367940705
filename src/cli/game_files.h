#pragma once

#include "native/test_data.h"

namespace cirno::cli {

// Loads a game of P7506 for a program to be judged on. A right program may fail on a game that
// breaks a promise, so such a game is an Error, and so is an answer that is not the game's log.
CaseLoader game_loader(Origin origin, const WarningSink& warn);

}  // namespace cirno::cli
