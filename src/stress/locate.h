// The last step of a run: where in her source each fault is.
#pragma once

#include "stress/options.h"
#include "stress/report.h"

namespace cirno {

// Gives each fault its leads and mends, as soon as they are known. Two that one edit mends become
// one.
void locate_faults(Report& report, Compiler& compiler, Executor& program,
                   const StressOptions& options, const ProgressSink& progress);

}  // namespace cirno
