// The user's shell may have set limits, which no program can raise.
#pragma once

#include <cstdint>

#include "judge/run.h"

namespace cirno::platform {

// Throws Error if one of them, tighter than the judge's, is what ended the run.
void reject_if_cut_by_ulimit(const RunResult& result, const RunLimits& limits, int signal,
                             std::uint64_t output_bytes, bool was_refused_memory);

}  // namespace cirno::platform
