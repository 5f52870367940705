#pragma once

#include "base/sheet.h"
#include "p7506/generate/coverage.h"

namespace cirno {

// Says how many situations were reached, in all and for each topic.
part::Tally coverage_table(const Coverage& coverage, const Subtask& subtask);

}  // namespace cirno
