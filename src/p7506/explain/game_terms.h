#pragma once

#include <vector>

#include "base/term.h"

namespace cirno {

// Returns the misreadings, the clauses in brackets, and the other faults that only P7506 has.
std::vector<Term> game_terms();

}  // namespace cirno
