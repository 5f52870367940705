// A report says these things before its faults, and after them.
#pragma once

#include "base/sheet.h"
#include "stress/report.h"

namespace cirno {

// It starts with the verdict. After --quick or a replay it is empty: the one fault says that.
void add_summary(Sheet& out, const Report& report);

void add_closing_notes(Sheet& out, const Report& report);

}  // namespace cirno
