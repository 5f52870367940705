// A candidate is a variant of the rules that might explain what is still open.
#pragma once

#include <deque>
#include <optional>

#include "p7506/survey/record.h"

namespace cirno {

struct Candidate {
  Cause cause;
  Support support;
  std::size_t number = 0;  // among all that were tried
};

// Returns the one that predicts most of the open deviations, and is least refuted. Of equals, the
// likeliest.
std::optional<Candidate> best_candidate(const std::deque<Record>& records);

}  // namespace cirno
