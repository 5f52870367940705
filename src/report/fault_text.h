// One fault, in words.
#pragma once

#include "report/terminal_text.h"
#include "stress/report.h"

namespace cirno {

void add_fault(TerminalText& out, const Fault& fault, const StressRun& run, bool is_one_of_many);
// All but its heading.
void add_findings(Sheet& out, const Fault& fault, const StressRun& run);
// In a few lines.
void add_brief_fault(TerminalText& out, const Fault& fault, const StressRun& run,
                     std::size_t number);
void add_checked_fault(Sheet& out, const Fault& fault);

// The first fault, while the search for others goes on.
std::string early_notice(const Fault& fault, const TextStyle& style);

void add_misreading(Sheet& out, const Hypothesis::Part& part);

Message size_of(const Deal& deal);

}  // namespace cirno
