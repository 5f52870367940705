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

// The first fault is saved in the folder itself.
platform::fs::path folder_of_fault(const platform::fs::path& folder, std::size_t number);

// Those of an earlier run, which would pass for this one's. Files that were changed stay.
void remove_faults_after(std::size_t number, const platform::fs::path& folder);

}  // namespace cirno
