// What a program in a sandbox may not ask of the kernel.
#pragma once

#include <linux/filter.h>

#include <vector>

namespace cirno::platform {

// Empty for none.
using CallFilter = std::vector<sock_filter>;

CallFilter filter_for_programs();

// For the calling process and all that it becomes. Safe between vfork and exec.
bool impose(const CallFilter& filter);

}  // namespace cirno::platform
