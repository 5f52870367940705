// These functions read decimal numbers, with no blank or '+' before them. A number that does not
// fit its type is no number.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace cirno {

// The number must be the whole of the text.
template <class Number>
std::optional<Number> parse_whole(std::string_view text) {
  Number value{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

// Anything may follow the number.
template <class Number>
std::optional<Number> parse_start(std::string_view text) {
  Number value{};
  if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc{})
    return std::nullopt;
  return value;
}

}  // namespace cirno
