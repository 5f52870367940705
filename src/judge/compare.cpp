#include "judge/compare.h"

#include "text/card_names.h"
#include "text/encoding.h"

namespace cirno {
namespace {

bool is_wide_punctuation(char32_t c) {
  return c == 0xA0 || c == 0xFEFF || (c >= 0x3000 && c <= 0x3002) || (c >= U'！' && c <= U'／') ||
         (c >= U'：' && c <= U'？');
}

bool is_gbk_punctuation(std::string_view text) {
  if (text.size() < 2) return false;
  const int code = static_cast<unsigned char>(text[0]) << 8 | static_cast<unsigned char>(text[1]);
  return (code >= 0xA1A1 && code <= 0xA1A3) || (code >= 0xA3A1 && code <= 0xA3AF) ||
         (code >= 0xA3BA && code <= 0xA3BF);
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

std::string without_layout(std::string_view text) {
  std::string kept;
  kept.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) {
    const char c = text[at];
    if (static_cast<unsigned char>(c) < 0x80) {
      const bool minus = c == '-' && at + 1 < text.size() && is_digit(text[at + 1]);
      const bool layout = (c >= ' ' && c <= '~') || (c >= '\t' && c <= '\r');
      if (is_letter(c) || is_digit(c) || minus || !layout) kept += to_upper(c);
      ++at;
      continue;
    }
    const CodePoint wide = first_code_point(text.substr(at));
    const std::string_view bytes = text.substr(at, wide.bytes == 0 ? 2 : wide.bytes);
    if (!(wide.bytes == 0 ? is_gbk_punctuation(bytes) : is_wide_punctuation(wide.value)))
      kept += bytes;
    at += bytes.size();
  }
  return kept;
}

}  // namespace cirno
