#pragma once

#include <optional>

#include "judge/compiler.h"
#include "native/native_executor.h"

namespace cirno {

// Empty after a syntax error, which goes into `facts`. Throws Error if there is no Python 3.
std::optional<NativeProgram> check_python(const NativeOptions& options,
                                          const platform::fs::path& scratch, ProgramFacts& facts);

}  // namespace cirno
