#pragma once

#include <functional>

#include "cli/command.h"
#include "native/native_options.h"

namespace cirno::cli {

// Calls `test` now, and again whenever the program or a header or module of hers is saved, until
// Ctrl-C. After the first time, an Error is printed and waited out.
ExitCode at_each_save(const NativeOptions& program, Language language,
                      const std::function<ExitCode()>& test);

}  // namespace cirno::cli
