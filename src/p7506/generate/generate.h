// `gen` turns a profile, a seed and any fixed sizes into a valid game.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/message.h"
#include "p7506/formats/game_file.h"

namespace cirno {

enum class Profile : std::uint8_t {
  Random,
  Small,
  Subtask1,
  Subtask2,
  Subtask3,
  Subtask4,
  Ties,
  Double,
  Negative,
  Max
};

inline constexpr std::array<std::string_view, 10> kProfileNames = {
    "random",   "small", "subtask1", "subtask2", "subtask3",
    "subtask4", "ties",  "double",   "negative", "max"};

struct GenRequest {
  std::uint64_t seed = 0;
  Profile profile = Profile::Random;
  // Each is within the problem's limits, and takes the place of the profile's own choice.
  std::optional<Seat> players{};
  std::optional<std::uint32_t> rounds{};
  std::optional<std::uint32_t> cards{};
  CardSet allowed = CardSet::all();
};

// Throws Error, saying why, if no valid game meets the request.
Game generate(const GenRequest& request);

// Returns a warning, if the sizes or cards asked for kept the game from being what its profile is
// for.
std::optional<Message> missed_aim(Profile profile, const Game& game);

}  // namespace cirno
