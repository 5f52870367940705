// Tries the user's games and then the schedule's, up to the first failure.
#pragma once

#include <optional>

#include "p7506/generate/coverage.h"
#include "stress/options.h"

namespace cirno {

struct Hunt {
  std::size_t tests = 0;
  Coverage coverage;  // of the games that passed
  std::optional<Failure> failure;
};

Hunt hunt(Executor& program, const StressOptions& options, const ProgressSink& progress);

}  // namespace cirno
