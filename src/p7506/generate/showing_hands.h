#pragma once

#include <optional>

#include "base/random.h"
#include "p7506/generate/situations.h"

namespace cirno {

// Returns a random hand of these cards that shows the situation at the p where it arises, if there
// is one. The situation must be one of situations(), with a phase and such a p.
std::optional<ChoicePoint> choice_point_for(const Situation& situation, CardSet cards,
                                            Random& random);

}  // namespace cirno
