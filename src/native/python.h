#pragma once

#include <optional>

#include "judge/compiler.h"
#include "native/native_executor.h"

namespace cirno {

// Returns nothing after a syntax error, which goes into `facts`. Throws Error if there is no Python
// 3.
std::optional<NativeProgram> check_python(const NativeOptions& options,
                                          const platform::fs::path& scratch, ProgramFacts& facts);

// Returns a program that `confinement` runs `script` for, in the place of her file.
NativeProgram confined_python(const platform::fs::path& interpreter, const NativeOptions& options,
                              std::string_view confinement, const platform::fs::path& script);

}  // namespace cirno
