#pragma once

#include "judge/wrong_line.h"
#include "report/terminal_text.h"

namespace cirno {

// The two lines, the hand and p at that moment, and the clause.
void add_wrong_line(TerminalText& out, const WrongLine& wrong, const Game& game);

}  // namespace cirno
