// What the page shows, as JSON. src/engine/types.ts has the shapes.
#pragma once

#include <cstddef>

#include "json.h"
#include "timeline.h"

namespace cirno::web {

// The table as it stands when that line is decided, and the decision.
Json scene_view(const Timeline& timeline, std::size_t line);

// The table after the last line, and what the strategy would do next.
Json turn_view(const Timeline& timeline);

Json log_view(const Timeline& timeline, std::size_t first, std::size_t last);

// The aim, the cards, the clauses, the subtasks and the limit on p.
Json rules_view();

}  // namespace cirno::web
