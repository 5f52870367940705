// A call filter says what a program may not ask of the kernel.
#pragma once

#include <linux/filter.h>

#include <vector>

namespace cirno::platform {

// It is empty for none.
using CallFilter = std::vector<sock_filter>;

// This one is for a sandbox, whose mounts already hide the user's files.
CallFilter filter_for_programs();

// This one needs no sandbox. With confinement.c, it lets a program write only in its own folder.
CallFilter filter_for_edited_copies();

// Binds the calling process and all that it becomes. It is safe between vfork and exec.
bool impose(const CallFilter& filter);

}  // namespace cirno::platform
