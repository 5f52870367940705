// This header says what can be wrong with an input, and where.
#pragma once

#include <compare>
#include <cstddef>
#include <string_view>

#include "base/message.h"
#include "p7506/rules/engine.h"

namespace cirno {

// Both count from 1. A column is a character.
struct Place {
  std::size_t line = 1;
  std::size_t column = 1;

  auto operator<=>(const Place&) const = default;
};

struct InputFault {
  Place place;
  Message what;
};

// Words the fault as "file:line:column: what is wrong".
Message located(std::string_view file, const InputFault& fault);

// This is an Error whose message is located.
struct InputError : Error {
  InputError(std::string_view file, const InputFault& fault) : Error(located(file, fault)) {}
};

// Says which cards exist instead.
Message unknown_card(std::string_view word);

// Says why a game with this outcome, DeckRanOut or Overflow, cannot go on.
Message unplayable(const GameOutcome& outcome, const Deal& deal);

}  // namespace cirno
