#pragma once

#include <functional>

#include "platform/files.h"

namespace cirno::platform {

// Gives `produce` a folder to fill, whose contents appear in `folder` only if `produce` returns.
// Throws Error unless `folder` is empty or does not exist.
void write_folder(const fs::path& folder, const std::function<void(const fs::path&)>& produce);

void create_folders(const fs::path& folder);

}  // namespace cirno::platform
