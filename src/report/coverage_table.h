#pragma once

#include <string>

#include "generate/coverage.h"

namespace cirno {

// How many situations were reached in all, then one line for each topic.
std::string coverage_table(const Coverage& coverage, const Subtask& subtask, Language language);

}  // namespace cirno
