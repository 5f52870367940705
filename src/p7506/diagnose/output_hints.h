// This header says what an output shows by itself.
#pragma once

#include <optional>
#include <string_view>

#include "judge/compiler.h"
#include "p7506/diagnose/wrong_line.h"
#include "source/hint.h"

namespace cirno {

// Says why the first wrong line is wrong, where that is no matter of the rules: the output is empty
// or cut, is no log at all, or has other text or invisible characters in it.
std::optional<Hint> hint_from_output(const Game& game, std::string_view output,
                                     const WrongLine& wrong, ProgramKind kind = ProgramKind::Cpp);

}  // namespace cirno
