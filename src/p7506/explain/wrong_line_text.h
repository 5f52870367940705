#pragma once

#include "base/sheet.h"
#include "p7506/diagnose/wrong_line.h"

namespace cirno {

// Shows the wrong line after the one before it.
part::Difference brief_difference(const WrongLine& wrong);

// Shows both logs side by side from the round before the wrong line, where that fits a screen.
part::Difference difference_in(const Game& game, std::string_view log, const WrongLine& wrong);

// Adds the one clause that decides the line, with as much of the position as bears on that.
void add_deciding_clause(Sheet& out, const WrongLine& wrong, const Game& game);

}  // namespace cirno
