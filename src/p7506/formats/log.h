// These functions write the log that the problem asks for.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/stream.h"
#include "p7506/formats/game_file.h"

namespace cirno {

// Returns single lines, without the line end.
std::string round_line(std::uint32_t round);
std::string play_line(std::string_view player, Card card, Score p);
std::string loss_line(std::string_view player);
std::string move_line(std::string_view player, const Move& move);

// Plays the game and streams its log, up to where it ends or cannot go on.
GameOutcome write_log(const Game& game, const ByteSink& sink);

std::string log_text(const Game& game);

}  // namespace cirno
