// These functions look at a program that the user has built herself, or a script.
#pragma once

#include <string>

#include "judge/compiler.h"
#include "native/native_executor.h"

namespace cirno {

// Throws Error, with the cause, if the file is nothing that can be run.
NativeProgram look_at_executable(const std::string& file, ProgramFacts& facts);

// Sets up the runs of a program that the user has built with a sanitizer.
void allow_for_sanitizers(NativeProgram& program);

}  // namespace cirno
