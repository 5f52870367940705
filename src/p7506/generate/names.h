#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/random.h"
#include "p7506/rules/position.h"

namespace cirno {

enum class Naming : std::uint8_t {
  Letters,   // A, B, C
  Friendly,  // characters of the problem's own world
  Any,       // 1 to 20 random letters
  Longest,
  Tricky,  // shared, or like a card or a word of the log
};

// These names suffice for 30 players. The plain ones are short, and cannot be taken for cards.
std::vector<std::string> plain_names(Seat players);
std::vector<std::string> make_names(Naming naming, Seat players, Random& random);

}  // namespace cirno
