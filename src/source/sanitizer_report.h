// This code reads what AddressSanitizer and UBSan say of a run.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/compiler.h"
#include "source/hint.h"

namespace cirno {

struct SanitizerFinding {
  std::string what;                 // in the sanitizer's words
  Phrase meaning;                   // in plain ones; empty for a rare kind
  std::optional<SourceLine> where;  // the innermost line in the user's file
  bool is_undefined = true;         // an assert or an exception ends a program in a defined way
};

std::optional<SanitizerFinding> read_sanitizer_report(std::string_view report,
                                                      const ProgramFacts& program);

}  // namespace cirno
