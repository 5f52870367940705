// What can be wrong with an input, and where.
#pragma once

#include <cstddef>
#include <string_view>

#include "core/engine.h"
#include "text/message.h"

namespace cirno {

// Both count from 1. A column is a character.
struct Place {
  std::size_t line = 1;
  std::size_t column = 1;
};

struct Problem {
  Place place;
  Message what;
};

// "file:line:column: what is wrong"
Message located(std::string_view file, const Problem& problem);

// An Error whose message is located.
struct InputError : Error {
  InputError(std::string_view file, const Problem& problem) : Error(located(file, problem)) {}
};

// Says which cards exist instead.
Message unknown_card(std::string_view word);

// Why a game with this outcome, DeckRanOut or Overflow, cannot go on.
Message unplayable(const Outcome& outcome, const Deal& deal);

}  // namespace cirno
