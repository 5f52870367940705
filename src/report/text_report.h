#pragma once

#include <optional>
#include <string>

#include "base/terminal_text.h"
#include "stress/options.h"
#include "stress/report.h"

namespace cirno {

// Adds the whole report of `stress`, which starts with the verdict.
void add_report(Sheet& out, const Report& report);

// These are the reports of `stress` and `check` for a terminal.
std::string text_report(const Report& report, const TextStyle& style);
std::string text_of_check(const std::optional<Fault>& fault, const TextStyle& style);

Message describe(const Progress& progress);

}  // namespace cirno
