// This header says what an output shows by itself.
#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "judge/compiler.h"
#include "p7506/diagnose/wrong_line.h"
#include "source/hint.h"

namespace cirno {

// Returns the output without a console's closing lines, and a hint if it had any.
std::pair<std::string_view, std::optional<Hint>> part_from_console_ending(std::string_view output);

// Says why the first wrong line is wrong, where that is no matter of the rules: the output is empty
// or cut, is no log at all, or has other text or invisible characters in it.
std::optional<Hint> hint_from_output(const Game& game, std::string_view output,
                                     const WrongLine& wrong, ProgramKind kind = ProgramKind::Cpp);

}  // namespace cirno
