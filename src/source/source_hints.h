// What a source and its build show, before any game.
#pragma once

#include <optional>

#include "source/hint.h"

namespace cirno {

// Why it does not compile, where the compiler's own words would not tell a student.
std::optional<Hint> cause_of_compile_error(const ProgramFacts& program);

// What compiles here, and Luogu refuses.
std::optional<Hint> refusal_by_luogu(const ProgramFacts& program);

}  // namespace cirno
