// This header says what `fix` found.
#pragma once

#include "base/terminal_text.h"
#include "stress/fix.h"

namespace cirno {

// Adds the sentences that go before the diff.
void add_fix(Sheet& out, const FixReport& report);
// `patch` passes over them.
std::string fix_text(const FixReport& report, const TextStyle& style);

// Returns a diff as a terminal may show it: in UTF-8, harmless, and in colour.
std::string diff_for_terminal(std::string_view diff, const TextStyle& style);

}  // namespace cirno
