#pragma once

#include "platform/sandbox.h"

namespace cirno::platform {

// The arguments with which bubblewrap builds what a sandbox shows.
std::vector<std::string> mounts_for(const SandboxRules& rules);

}  // namespace cirno::platform
