#pragma once

#include <cstddef>
#include <cstdint>

namespace cirno {

enum class Clause : std::uint8_t {
  RoundStart,
  CardEffect,
  Draw,
  Highest,
  HighestTie,
  Escape,
  DoubleEscape,
  Lowest,
  LowestTie,
  SecondCard,
  NextPlayer,
  Loss,
  Format,
};

inline constexpr std::size_t kClauseCount = 13;

}  // namespace cirno
