#pragma once

#include <optional>

#include "judge/compiler.h"
#include "source/hint.h"

namespace cirno {

// Finds a call, or a row of <<, in which one argument changes a global that another uses, or in
// which two read input. GCC works arguments out from the right, and Clang from the left.
std::optional<Hint> hint_on_argument_order(const ProgramFacts& program);

}  // namespace cirno
