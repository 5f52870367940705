// A program's own lines show what its cards do to p.
#pragma once

#include <deque>
#include <vector>

#include "p7506/survey/record.h"

namespace cirno {

// Returns a cause for each group of cards that steadily have another effect. Two lines in a row
// show an effect whatever else is wrong, so this needs no other fault to be out of the way.
std::vector<Cause> wrong_effects(const std::deque<Record>& records);

}  // namespace cirno
