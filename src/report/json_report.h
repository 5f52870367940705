// How stress and check print what they found.
#pragma once

#include <optional>
#include <string>

#include "cli/command.h"
#include "lab/check.h"
#include "stress/report.h"

namespace cirno::cli {

inline constexpr Option kJson = {
    "--json",
    "",
    {"print one JSON object in place of the report", "输出一个 JSON 对象，而不是文字报告"}};

// The report starts with the verdict's name, which gets a colour on a terminal.
void print_report(Verdict verdict, std::string report);

void print_json(const Check& check);
void print_json(const stress::Findings& findings, std::uint64_t seed,
                const std::optional<stress::Saved>& saved);

}  // namespace cirno::cli
