#pragma once

#include "text/game_file.h"
#include "text/stream.h"

namespace cirno {

// Plays the game and streams one JSON object for each line of its log.
Outcome write_jsonl(const Game& game, const Sink& sink);

}  // namespace cirno
