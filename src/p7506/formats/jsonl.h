#pragma once

#include "base/stream.h"
#include "p7506/formats/game_file.h"

namespace cirno {

// Plays the game and streams one JSON object for each line of its log.
GameOutcome write_jsonl(const Game& game, const ByteSink& sink);

}  // namespace cirno
