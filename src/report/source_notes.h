// These parts of a report point into the user's source.
#pragma once

#include "base/sheet.h"
#include "stress/report.h"

namespace cirno {

void add_hints(Sheet& out, const std::vector<Hint>& hints);
void add_finding(Sheet& out, const SanitizerFinding& finding, const ProgramFacts& program);
void add_sanitized_pass(Sheet& out, const Report& report);
void add_leads(Sheet& out, const Location& location, const Report& report, Role role);
void add_shortfall(Sheet& out, const Shortfall& shortfall, bool never_ran);
// Says each cause once.
void add_shortfalls(Sheet& out, const std::vector<Fault>& faults);
void add_warnings(Sheet& out, const std::vector<CompilerWarning>& warnings);

}  // namespace cirno
