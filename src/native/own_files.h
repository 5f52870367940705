// The user's files that make up a program: its source, her headers or modules, and theirs in turn.
#pragma once

#include <set>

#include "native/native_options.h"
#include "platform/files.h"

namespace cirno {

// Returns every place where one of them is looked for, since a file that is not there yet may come.
// The sources are read as text, so that this works for one that does not compile.
std::set<platform::fs::path> places_of_own_files(const NativeOptions& options);

}  // namespace cirno
