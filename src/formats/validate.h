// The strict reader: does a file keep every promise of the problem?
#pragma once

#include <optional>

#include "core/promises.h"
#include "formats/input_fault.h"
#include "text/stream.h"

namespace cirno {

// The first broken promise, or nothing when the input is valid.
std::optional<InputFault> validate(const ByteSource& source,
                                   const Subtask& subtask = kWholeProblem);

}  // namespace cirno
