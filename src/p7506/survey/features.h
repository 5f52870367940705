// Features are plain facts about each line of a right log. A fault without a name is described by
// them.
#pragma once

#include <bitset>
#include <vector>

#include "base/message.h"
#include "p7506/rules/game.h"

namespace cirno {

inline constexpr std::size_t kFeatureBits = 128;
using Features = std::bitset<kFeatureBits>;

// Returns one set for each line, and one more for the end of the log.
std::vector<Features> features_of_lines(const Deal& deal);

// These features hold before a move is chosen, and mark out a part of the game.
const Features& context_features();

// These tell of the order of the cards in a hand.
Features place_features();
Features holding(Card card);
Features playing(Card card);

// Words a condition as "the last card was TURN and the player is under DOUBLE".
Message describe(const Features& condition);

inline bool satisfies(const Features& line, const Features& condition) {
  return (line & condition) == condition;
}

}  // namespace cirno
