// The loop: build, test, diagnose, shrink.
#pragma once

#include "judge/compiler.h"
#include "stress/options.h"
#include "stress/report.h"

namespace cirno {

// An interruption after the first failure ends it with the faults found so far.
Report stress_test(Compiler& compiler, const StressOptions& options, const ProgressSink& progress);

// Its two halves, for a caller that runs the program in between. The first ends in CE, or in AC
// with nothing tested.
Report report_on_build(const Build& build, const StressOptions& options);
void stress_built(Executor& program, Compiler& compiler, const StressOptions& options,
                  const ProgressSink& progress, Report& report);

}  // namespace cirno
