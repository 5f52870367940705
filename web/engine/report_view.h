// These give reports as the page draws them. src/report/types.ts has the shapes.
#pragma once

#include "json.h"
#include "p7506/problem/check.h"
#include "stress/fix.h"

namespace cirno::web {

Json finding_view(const Checked& checked);

Json report_view(const Report& report);
Json fix_view(const FixReport& report);

}  // namespace cirno::web
