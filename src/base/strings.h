#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "base/ranges.h"

namespace cirno {

constexpr char to_upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; }
constexpr bool is_letter(char c) { return to_upper(c) >= 'A' && to_upper(c) <= 'Z'; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

inline std::string in_capitals(std::string_view text) {
  std::string capitals(text);
  std::transform(capitals.begin(), capitals.end(), capitals.begin(), to_upper);
  return capitals;
}

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != text.npos;
}

constexpr bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

constexpr bool starts_with_any(std::string_view text,
                               std::initializer_list<std::string_view> starts) {
  return any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

constexpr std::string_view without_indent(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
}

// Orders names so that 2 comes before 10.
inline bool comes_before(std::string_view a, std::string_view b) {
  const auto key = [](std::string_view name) {
    constexpr std::string_view kDigits = "0123456789";
    constexpr std::size_t kWidth = 20;
    std::string padded;
    while (!name.empty()) {
      const std::size_t digits = std::min(name.find_first_not_of(kDigits), name.size());
      if (digits > 0 && digits < kWidth) padded.append(kWidth - digits, '0');
      padded += name.substr(0, digits + 1);
      name.remove_prefix(std::min(digits + 1, name.size()));
    }
    return padded;
  };
  return std::pair(key(a), a) < std::pair(key(b), b);
}

inline std::string replaced(std::string_view text, std::string_view old, std::string_view fresh) {
  std::string result;
  for (std::size_t at = text.find(old); at != text.npos; at = text.find(old)) {
    result.append(text.substr(0, at)).append(fresh);
    text.remove_prefix(at + old.size());
  }
  return result.append(text);
}

}  // namespace cirno
