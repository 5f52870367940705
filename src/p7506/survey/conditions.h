// This code learns where a fault shows, from the lines that went wrong and those that did not.
#pragma once

#include <deque>

#include "p7506/survey/record.h"

namespace cirno {

struct Condition {
  Features features{};
  std::size_t lines = 0;  // that satisfy it
  std::size_t wrong = 0;  // of those
};

// Returns the few features that best part the open deviations of this aspect from the right lines.
Condition best_condition(const std::deque<Record>& records, Aspect aspect);

// Keeps a feature of the condition only if lines that lack it, and have the others, were seen to
// pass.
Features features_that_matter(const std::deque<Record>& records, Features condition);

// Returns the context that nearly all of these deviations share.
Features shared_context(const std::vector<const Record*>& deviating);

}  // namespace cirno
