// This header turns a Command into a process, with the command line, the environment block, the
// inherited handles.
#pragma once

#include <array>

#include "platform/process.h"
#include "platform/windows/handle.h"

namespace cirno::platform {

// Starts the program inside `job`. It inherits its three standard streams and nothing else.
Handle start(const Command& command, std::array<HANDLE, 3> streams, HANDLE job);

}  // namespace cirno::platform
