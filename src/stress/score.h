#pragma once

#include <optional>
#include <vector>

#include "stress/options.h"
#include "stress/report.h"

namespace cirno {

struct Scoring {
  std::vector<SubtaskResult> subtasks;
  std::optional<Failure> failure;  // the first on a case that the chosen subtask allows
};

// On the suite of the run's seed. A subtask ends at its first failure, as its points do.
Scoring score_on_suite(Executor& program, const StressOptions& options);

}  // namespace cirno
