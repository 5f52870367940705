#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace cirno {

using Score = std::int64_t;
using Seat = std::uint32_t;  // counts from 0

// This says where the player to move stands with DOUBLE.
enum class Phase : std::uint8_t { Normal, UnderDouble, SecondCard };

inline constexpr std::array kAllPhases = {Phase::Normal, Phase::UnderDouble, Phase::SecondCard};
inline constexpr std::size_t kPhaseCount = kAllPhases.size();
inline constexpr std::int32_t kClockwise = 1;

// This is everything about a game in progress but its cards.
struct Position {
  Score p = 0;
  std::uint32_t round = 1;
  Seat seat = 0;
  std::int32_t direction = kClockwise;
  Phase phase = Phase::Normal;

  constexpr bool operator==(const Position&) const = default;
};

}  // namespace cirno
