#pragma once

#include "judge/wrong_line.h"
#include "report/terminal_text.h"

namespace cirno {

// The line before, the right line and the wrong one.
void add_wrong_line(TerminalText& out, const WrongLine& wrong);
void add_line_pair(TerminalText& out, const WrongLine& wrong);

// The one clause that decides it, with as much of the position as bears on that.
void add_deciding_clause(TerminalText& out, const WrongLine& wrong, const Game& game);

}  // namespace cirno
