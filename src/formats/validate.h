// The strict reader: does a file keep every promise of the problem?
#pragma once

#include <optional>

#include "core/promises.h"
#include "text/problem.h"
#include "text/stream.h"

namespace cirno {

// The first broken promise, or nothing when the input is valid.
std::optional<Problem> validate(const Source& source, const Subtask& subtask = kWholeProblem);

}  // namespace cirno
