// These print a report as the user has asked for it.
#pragma once

#include "base/terminal_text.h"
#include "cli/command.h"
#include "platform/system.h"
#include "stress/report.h"

namespace cirno::cli {

inline constexpr Option kJson = {
    "--json",
    "",
    {"print one JSON object in place of the report", "输出一个 JSON 对象，而不是文字报告"}};

TextStyle style_for(platform::Descriptor stream, const Arguments& arguments);

// Prints it as text or as JSON. Returns the exit code that goes with the verdict.
ExitCode print_report(const Report& report, const Arguments& arguments);

}  // namespace cirno::cli
