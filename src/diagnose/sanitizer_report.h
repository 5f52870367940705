// Asks the compiler's sanitizers where a program goes wrong.
#pragma once

#include <optional>
#include <string>

#include "stress/build.h"
#include "stress/runner.h"

namespace cirno::stress {

struct SourceFault {
  std::size_t line;
  std::string code;  // that line of the source
  std::string what;  // in the sanitizer's words
};

// Empty if there is no source, the compiler has no sanitizers, or they find nothing in `file`.
std::optional<SourceFault> find_fault(const Program& program, const std::string& file,
                                      const Game& game, const Budget& budget,
                                      const os::fs::path& scratch);

}  // namespace cirno::stress
