#pragma once

#include <string>

#include "report/terminal_text.h"
#include "stress/options.h"
#include "stress/report.h"

namespace cirno {

// It starts with the verdict.
std::string text_report(const Report& report, const TextStyle& style);

Message describe(const Progress& progress);

}  // namespace cirno
