// The loop: build, test, diagnose, shrink.
#pragma once

#include "judge/compiler.h"
#include "stress/options.h"
#include "stress/report.h"

namespace cirno {

// An interruption after the first failure ends it with the faults found so far.
Report stress_test(Compiler& compiler, const StressOptions& options, const ProgressSink& progress);

}  // namespace cirno
