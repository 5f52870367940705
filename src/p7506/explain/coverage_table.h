#pragma once

#include <string>

#include "p7506/generate/coverage.h"

namespace cirno {

// How many situations were reached.
Message coverage_in_all(const Coverage& coverage, const Subtask& subtask);

// That, and then one line for each topic.
std::string coverage_table(const Coverage& coverage, const Subtask& subtask, Language language);

}  // namespace cirno
