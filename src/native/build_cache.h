#pragma once

#include <string_view>

#include "platform/files.h"

namespace cirno {

// The cache keeps the builds of helpers between runs, in the user's folder for caches or in
// CIRNO_CACHE. It only saves time, so where it cannot be used, each helper is simply built again.

// Copies the build with this key to `to`, and says whether there was one.
bool fetch_build(std::string_view key, const platform::fs::path& to);

// Makes room by removing the builds that have gone unused for longest.
void keep_build(std::string_view key, const platform::fs::path& built);

}  // namespace cirno
