#pragma once

#include <functional>
#include <vector>

#include "platform/files.h"

namespace cirno::platform {

// Gives `produce` a folder to fill, whose contents appear in `folder` only if `produce` returns.
// Throws Error unless `folder` is empty or does not exist.
void write_folder(const fs::path& folder, const std::function<void(const fs::path&)>& produce);

void create_folders(const fs::path& folder);

// Whatever a program made of it. The folder itself stays, since a sandbox may have it mounted.
void empty_folder(const fs::path& folder);

// By name, with 2 before 10, and without what is hidden. Throws Error if it cannot be read.
std::vector<fs::path> entries_of(const fs::path& folder);

// The same for all but folders, down to a few levels. A link to a folder is not followed.
std::vector<fs::path> files_under(const fs::path& folder);

// Such as ".cpp", in lower case.
std::string ending_of(const fs::path& path);

}  // namespace cirno::platform
