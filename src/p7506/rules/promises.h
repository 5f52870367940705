// This header says what the problem promises about its inputs.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "p7506/rules/card.h"
#include "p7506/rules/position.h"

namespace cirno {

inline constexpr Seat kMostPlayers = 30;
inline constexpr std::uint32_t kMostRounds = 100;
inline constexpr std::size_t kMostCards = 300'000;
inline constexpr std::size_t kLongestName = 20;
inline constexpr Score kLowestP = -9'999;

struct Subtask {
  int number;
  int points;
  CardSet cards;
  Seat most_players;
};

inline constexpr std::array<Subtask, 4> kSubtasks = {{
    {1, 30, CardSet::all() - CardSet{Card::Pass, Card::Turn, Card::Double}, 3},
    {2, 15, CardSet::all() - CardSet{Card::Pass, Card::Turn}, kMostPlayers},
    {3, 15, CardSet::all() - CardSet{Card::Double}, kMostPlayers},
    {4, 40, CardSet::all(), kMostPlayers},
}};

inline constexpr Subtask kWholeProblem = kSubtasks.back();

}  // namespace cirno
