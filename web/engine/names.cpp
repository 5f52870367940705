#include "names.h"

#include <emscripten/val.h>

#include "base/printable.h"

namespace cirno::web {

std::string shown_name(const std::string& bytes) {
  using emscripten::val;
  if (well_formed(bytes) == bytes) return printable(bytes);
  // The browser has the table of GBK, which would be a tenth of the page.
  const val view(emscripten::typed_memory_view(bytes.size(), bytes.data()));
  const val decoder = val::global("TextDecoder").new_(val("gbk"));
  return printable(decoder.call<std::string>("decode", view));
}

}  // namespace cirno::web
