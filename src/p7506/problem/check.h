#pragma once

#include <optional>
#include <string>

#include "base/stream.h"
#include "p7506/rules/game.h"
#include "stress/fault.h"

namespace cirno {

// Reads UTF-8 or UTF-16. Throws Error past kLongestOutput.
inline constexpr std::size_t kLongestOutput = std::size_t{256} << 20;
std::string read_output(ByteSource source);

// The search for a misreading replays the game for each of them, which takes a while on a long one.
// So do most hints, and a quick check of a long output gives only the one for ending early.
enum class Depth : std::uint8_t { Quick, Thorough };

struct Checked {
  std::optional<Fault> fault{};  // it holds neither the game nor the output, which may be huge
  bool is_whole = true;          // a thorough check would say no more
};

// This is `cirno check`. The game must be playable: see LoadedGame::require_playable.
Checked check_output(const Game& game, std::string_view output, Depth depth = Depth::Thorough);

}  // namespace cirno
