#pragma once

#include "base/sheet.h"
#include "json.h"

namespace cirno::web {

// Turns a sheet into the parts that the page draws. src/report/types.ts has their shapes.
Json page_parts(const Sheet& sheet);

// Does the same for what `void write(Sheet&)` puts on a sheet.
template <class Write>
Json parts_of(Write write) {
  Sheet sheet;
  write(sheet);
  return page_parts(sheet);
}

}  // namespace cirno::web
