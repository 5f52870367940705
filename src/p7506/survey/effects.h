// What a program's cards do to p, read off its own lines.
#pragma once

#include <deque>
#include <vector>

#include "p7506/survey/record.h"

namespace cirno {

// A cause for each group of cards that steadily have another effect. Two lines in a row show an
// effect whatever else is wrong, so this needs no other fault to be out of the way.
std::vector<Cause> wrong_effects(const std::deque<Record>& records);

}  // namespace cirno
