// These functions format text with fmt, which only one file compiles. Debian has no static fmt, and
// its header-only form costs each file that uses it several seconds.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace cirno {

std::string formatted_with(fmt::string_view pattern, fmt::format_args arguments);

template <class... Args>
std::string formatted(fmt::format_string<const Args&...> pattern, const Args&... arguments) {
  return formatted_with(pattern, fmt::make_format_args(arguments...));
}

template <class Words>
std::string joined(const Words& words, std::string_view separator) {
  std::string text;
  std::string_view gap;
  for (const auto& word : words) {
    text.append(gap).append(word);
    gap = separator;
  }
  return text;
}

}  // namespace cirno
