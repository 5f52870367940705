#pragma once

#include <functional>
#include <string>

#include "platform/files.h"
#include "stress/report.h"

namespace cirno {

// Replaces only files that Cirno wrote and nobody has changed since; otherwise the names get a
// number. `replay` makes the command from the path of the input.
SavedFiles save(const Failure& failure, const platform::fs::path& folder,
                const std::function<std::string(const std::string& input)>& replay);

}  // namespace cirno
