// Two logs of a small game.
#pragma once

#include "p7506/rules/game.h"
#include "report/terminal_text.h"

namespace cirno {

inline constexpr std::size_t kLongestShownGame = 400;

// From the start of the round before that of the wrong line, since the cause is often earlier.
// False, with nothing added, if that does not fit a screen.
bool add_side_by_side(TerminalText& out, const Game& game, std::string_view output,
                      std::size_t wrong_line, Phrase whose);

}  // namespace cirno
