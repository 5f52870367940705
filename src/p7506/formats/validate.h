// The strict reader checks that a file keeps every promise of the problem.
#pragma once

#include <optional>

#include "base/stream.h"
#include "p7506/formats/input_fault.h"
#include "p7506/rules/promises.h"

namespace cirno {

// Returns the first broken promise, or nothing when the input is valid.
std::optional<InputFault> validate(const ByteSource& source,
                                   const Subtask& subtask = kWholeProblem);

}  // namespace cirno
