#define FMT_HEADER_ONLY 1

#include "base/formatted.h"

#include <fmt/format.h>

namespace cirno {

std::string formatted_with(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

}  // namespace cirno
