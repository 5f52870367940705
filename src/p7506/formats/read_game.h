// This is the tolerant reader behind run, explain and check.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/stream.h"
#include "p7506/formats/game_file.h"
#include "p7506/formats/input_fault.h"

namespace cirno {

// These are Cirno's own limits, far past the problem's.
inline constexpr std::size_t kPlayerLimit = 100'000;
inline constexpr std::size_t kRoundLimit = 10'000'000;
inline constexpr std::size_t kCardLimit = 100'000'000;

struct LoadedGame {
  Game game;
  std::string file;
  Place start;  // of the header, after any title
  Place deck_end;
  std::optional<Message> warning;

  // Throws InputError, with the round and move, if the game ended before its last round did.
  void require_playable(const GameOutcome& outcome) const;
};

// Throws InputError, as "file:line:column: what is wrong".
LoadedGame read_game(ByteSource source, std::string_view file);

}  // namespace cirno
