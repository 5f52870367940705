// This code tells whether a program has read a file, by the file's time of last access.
#pragma once

#include <optional>

#include "platform/files.h"

namespace cirno::platform {

void mark_unread(const fs::path& file);

// Says whether it was read since mark_unread. It returns nothing where that cannot be told, as on a
// disk that keeps no such times.
std::optional<bool> was_read(const fs::path& file);

}  // namespace cirno::platform
