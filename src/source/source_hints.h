// These hints follow from a source and its build, before the program has run.
#pragma once

#include <optional>

#include "source/hint.h"

namespace cirno {

// Says why it does not compile, where the compiler's own words would not tell a student. `bounds`
// says how large the problem's inputs get.
std::optional<Hint> cause_of_compile_error(const ProgramFacts& program, const Message& bounds);

// Says what compiles here, and Luogu refuses.
std::optional<Hint> refusal_by_luogu(const ProgramFacts& program);

}  // namespace cirno
