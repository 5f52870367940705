#pragma once

#include "stress/stages.h"

namespace cirno {

// Tests the session's program until it fails, and examines the failure. A program that passes also
// gets its score, and a run under the sanitizers.
void test_and_examine(Session& session);

// This is the whole of `cirno stress`. An interruption after the first failure ends it with the
// faults that were found so far.
Report stress_test(const Problem& problem, Compiler& compiler, const StressOptions& options,
                   const ProgressSink& progress = {});

}  // namespace cirno
