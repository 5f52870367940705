// Reads what AddressSanitizer and UBSan say of a run.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/compiler.h"

namespace cirno {

struct SanitizerFinding {
  std::size_t line;
  std::string code;  // that line of the source
  std::string what;  // in the sanitizer's words
};

// Empty if they find nothing in the user's file.
std::optional<SanitizerFinding> read_sanitizer_report(std::string_view report,
                                                      const ProgramFacts& program);

}  // namespace cirno
