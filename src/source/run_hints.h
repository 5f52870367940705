// These hints follow from how a program ran, whatever the problem.
#pragma once

#include "judge/compiler.h"
#include "judge/steadiness.h"
#include "source/hint.h"

namespace cirno {

// Says that the program uses files in place of its standard streams, or others than it was to use.
// A missing return may end it before it reads.
std::optional<Hint> hint_on_files(const Failure& failure, const ProgramFacts& facts,
                                  bool lacks_return);

// Says what usually makes a program pass a limit, though the case is small.
std::optional<Hint> hint_on_small_case(const Trial& trial, const ProgramFacts& facts);

Hint hint_on_unsteadiness(Steadiness steadiness, ProgramKind kind);

// These are sentences for a hint on a timeout.
Message how_to_allow_more_time(const ProgramFacts& facts);
std::optional<Message> much_on_standard_error(const RunResult& run);

}  // namespace cirno
