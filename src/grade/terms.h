#pragma once

#include <vector>

#include "base/term.h"

namespace cirno {

// Returns the verdicts, and the faults that a program can have on any problem.
std::vector<Term> general_terms();

}  // namespace cirno
