// From a failing game to a small one that is still valid and still fails.
#pragma once

#include "core/promises.h"
#include "lab/random.h"
#include "lab/trial.h"

namespace cirno {

// `effort` is how many candidates to try at a time. The search ends by itself, or when the tester
// runs out of time.
Failure shrink(Failure failure, const Tester& test, std::size_t effort, const Subtask& subtask,
               Random& random);

}  // namespace cirno
