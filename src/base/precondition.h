#pragma once

#include <stdexcept>

namespace cirno {

// A precondition catches a caller's mistake, and never a user's. It throws, so that temporary files
// are still removed.
constexpr void precondition(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

}  // namespace cirno
