#include "judge/compare.h"

#include "base/encoding.h"
#include "base/strings.h"

namespace cirno {
namespace {

bool is_wide_punctuation(char32_t c) {
  return c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || (c >= 0x3000 && c <= 0x3002) ||
         (c >= U'！' && c <= U'／') || (c >= U'：' && c <= U'？');
}

bool is_gbk_punctuation(std::string_view text) {
  if (text.size() < 2) return false;
  const int code = static_cast<unsigned char>(text[0]) << 8 | static_cast<unsigned char>(text[1]);
  return (code >= 0xA1A1 && code <= 0xA1A3) || (code >= 0xA3A1 && code <= 0xA3AF) ||
         (code >= 0xA3BA && code <= 0xA3BF);
}

struct Character {
  std::size_t bytes;
  bool is_layout;
};

Character first_character(std::string_view text) {
  const char c = text.front();
  if (static_cast<unsigned char>(c) < 0x80) {
    const bool minus = c == '-' && text.size() > 1 && is_digit(text[1]);
    return {1, !is_letter(c) && !is_digit(c) && !minus};
  }
  const CodePoint wide = first_code_point(text);
  if (wide.bytes == 0) return {std::min<std::size_t>(2, text.size()), is_gbk_punctuation(text)};
  return {wide.bytes, is_wide_punctuation(wide.value) || is_invisible(wide.value)};
}

// An excerpt starts a few words before the first difference, if that lies far to the right.
std::size_t start_of_excerpt(std::string_view a, std::string_view b) {
  constexpr std::size_t kFurthestShown = 45;
  constexpr std::size_t kContext = 20;
  const std::size_t same = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
  if (same <= kFurthestShown) return 0;
  std::size_t start = a.find(' ', same - kContext);
  if (start < same) return start;
  for (start = same - kContext; start > 0 && is_continuation(a[start]);) --start;
  return start;
}

}  // namespace

std::optional<std::size_t> first_difference(std::string_view expected, std::string_view actual) {
  if (expected == actual) return std::nullopt;
  LineReader right(expected);
  LineReader given(actual);
  for (std::size_t line = 1;; ++line) {
    const std::optional<std::string_view> wanted = right.next();
    if (wanted != given.next()) return line;
    if (!wanted) return std::nullopt;
  }
}

part::Difference difference_at(std::size_t line, std::size_t first, std::string_view expected,
                               std::string_view actual) {
  constexpr std::size_t kLongestKeptLine = 1'000;
  part::Difference difference{line};
  LineReader right(expected);
  LineReader given(actual);
  for (std::size_t number = 1; number < line; ++number) {
    const std::string_view text = right.next().value_or("");
    given.next();
    if (number >= first) difference.before.emplace_back(text.substr(0, kLongestKeptLine));
  }
  const std::optional<std::string_view> wanted = right.next();
  const std::optional<std::string_view> printed = given.next();
  const std::size_t start = wanted && printed ? start_of_excerpt(*wanted, *printed) : 0;
  const auto cut = [&](std::string_view text) {
    return (start > 0 ? "..." : "") + std::string(text.substr(start, kLongestKeptLine));
  };
  if (wanted) difference.expected = cut(*wanted);
  if (printed) difference.actual = cut(*printed);
  return difference;
}

void skip_layout(std::string_view& text) {
  while (!text.empty()) {
    const Character first = first_character(text);
    if (!first.is_layout) return;
    text.remove_prefix(first.bytes);
  }
}

std::string without_layout(std::string_view text) {
  std::string kept;
  kept.reserve(text.size());
  for (skip_layout(text); !text.empty(); skip_layout(text)) {
    for (std::size_t bytes = first_character(text).bytes; bytes > 0; --bytes) {
      kept += to_upper(text.front());
      text.remove_prefix(1);
    }
  }
  return kept;
}

bool take_without_layout(std::string_view& text, std::string_view plain) {
  while (!plain.empty()) {
    skip_layout(text);
    if (text.empty()) return false;
    for (std::size_t bytes = first_character(text).bytes; bytes > 0; --bytes) {
      if (plain.empty() || plain.front() != to_upper(text.front())) return false;
      plain.remove_prefix(1);
      text.remove_prefix(1);
    }
  }
  return true;
}

}  // namespace cirno
