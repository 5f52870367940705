#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cirno {

inline constexpr std::size_t kDeepestConfig = 32;

struct ConfigValue {
  enum class Kind : std::uint8_t { Nothing, Scalar, List, Map };

  Kind kind = Kind::Nothing;
  std::string text{};
  std::vector<ConfigValue> parts{};
  std::string key{};     // under which a map holds it
  std::size_t line = 0;  // 0 if it is not known
  bool is_quoted = false;
  bool has_anchor = false;
};

// Aliases and merge keys are written out. Throws Error, with the line.
ConfigValue read_yaml(std::string_view text, std::string_view file);

}  // namespace cirno
