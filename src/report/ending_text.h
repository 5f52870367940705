#pragma once

#include "stress/report.h"

namespace cirno {

// Says how a run ended that did not end with exit code 0.
Message describe_ending(const RunResult& result, const Report& report);

}  // namespace cirno
