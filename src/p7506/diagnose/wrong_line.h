// A wrong line is the first at which an output departs from the log. One clause decides it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "p7506/rules/game.h"

namespace cirno {

struct WrongLine {
  std::size_t number = 0;
  std::optional<std::string> expected;  // empty past the end of the log
  std::optional<std::string> actual;    // empty past the end of the output; a long one is cut
  std::optional<Move> move;             // the right move, unless the line heads a round
  std::optional<Move> previous;
  std::optional<Card> her_last_card;  // Card::None after her loss, and empty before her first move
  std::string line_before;
  Clause clause = Clause::Format;
  bool ends_early = false;  // all that is there is right, so no clause is broken
  bool lacks_name = false;  // a move with an empty name, as from a seat that nobody has
};

// The game must be playable.
std::optional<WrongLine> find_wrong_line(const Game& game, std::string_view output);

}  // namespace cirno
