#pragma once

#include "stress/report.h"

namespace cirno {

// Adds all that is known of one fault, but for its heading.
void add_findings(Sheet& out, const Fault& fault, const Report& report);

// Adds the first fault in full, and each other in a few lines.
void add_faults(Sheet& out, const Report& report);

// Adds what `check` found, which has no program and no run.
void add_checked_fault(Sheet& out, const Fault& fault);

// Tells of the first fault, while the search for others goes on.
void add_early_notice(Sheet& out, const Report& report);

}  // namespace cirno
