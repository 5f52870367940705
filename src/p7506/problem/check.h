// What `check` does: a verdict on one game and one saved output.
#pragma once

#include <string>
#include <string_view>

#include "base/stream.h"
#include "stress/report.h"

namespace cirno {

// Reads UTF-8 or UTF-16. Throws Error past kLongestOutput.
inline constexpr std::size_t kLongestOutput = std::size_t{256} << 20;
std::string read_output(ByteSource source);

// The search for a misreading replays the game for each of them, which takes a while on a long one.
// So do most hints, and a long output then gets only that for ending early.
enum class Search : std::uint8_t { Skip, ForMisreadings };

// The game must be playable: see LoadedGame::require_playable.
Report check_output(Game game, std::string_view output, Search search = Search::ForMisreadings);

}  // namespace cirno
