#pragma once

#include "p7506/diagnose/wrong_line.h"
#include "report/sheet.h"

namespace cirno {

// The one clause that decides it, with as much of the position as bears on that.
void add_deciding_clause(Sheet& out, const WrongLine& wrong, const Game& game);

}  // namespace cirno
