// The parts of a report that point into the user's source.
#pragma once

#include "report/terminal_text.h"
#include "stress/report.h"

namespace cirno {

void add_hints(TerminalText& out, const std::vector<Hint>& hints);
void add_finding(TerminalText& out, const SanitizerFinding& finding, const ProgramFacts& program);
void add_sanitized_pass(TerminalText& out, const SanitizedPass& pass, const ProgramFacts& program);
void add_leads(TerminalText& out, const Location& location, const ProgramFacts& program,
               std::string_view lead);
void add_warnings(TerminalText& out, const std::vector<CompilerWarning>& warnings);

}  // namespace cirno
