#pragma once

#include <functional>
#include <string>

#include "cli/command.h"

namespace cirno::cli {

// Calls `test` now, and again whenever the file is saved, until Ctrl-C. After the first time, an
// Error is printed and waited out.
ExitCode at_each_save(const std::string& file, Language language,
                      const std::function<ExitCode()>& test);

}  // namespace cirno::cli
