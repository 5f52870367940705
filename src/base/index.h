#pragma once

#include <cstddef>
#include <limits>

namespace cirno {

// An index of this value stands for nothing.
inline constexpr std::size_t kNone = std::numeric_limits<std::size_t>::max();

template <class Enum>
constexpr std::size_t index(Enum value) {
  return static_cast<std::size_t>(value);
}

}  // namespace cirno
