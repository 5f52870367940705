// The last step of a run: where in her source each fault is.
#pragma once

#include "stress/options.h"
#include "stress/report.h"

namespace cirno {

// Gives each fault its leads and mends, as soon as they are known. Two that one edit mends become
// one.
void locate_faults(Report& report, Compiler& compiler, Executor& program,
                   const StressOptions& options, const ProgressSink& progress);

// Whether the program of `now` prints, on some fresh game, just what the fault's misreading
// predicts.
bool still_shows(const Fault& fault, Executor& program, const Report& now);

}  // namespace cirno
