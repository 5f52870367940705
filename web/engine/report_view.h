// Reports as the page draws them. src/report/types.ts has the shapes.
#pragma once

#include "json.h"
#include "stress/fix.h"

namespace cirno::web {

// Of one output. `is_whole` unless the search for a misreading is still to do.
Json finding_view(const Report& report, bool is_whole);

Json report_view(const Report& report);
Json fix_view(const FixReport& report);

}  // namespace cirno::web
