// Confinement keeps an edited copy from changing anything outside its own folder.
#pragma once

#include "judge/compiler.h"
#include "native/native_options.h"

namespace cirno {

// Returns the object code that each edited copy is linked with, or for Python the script that runs
// it, after a trial program has failed to get out of its folder with it. Throws CannotConfine.
std::string tested_confinement(NativeOptions options, ProgramKind kind);

}  // namespace cirno
