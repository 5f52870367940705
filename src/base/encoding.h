#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/stream.h"

namespace cirno {

inline constexpr std::string_view kUtf8Bom = "\xEF\xBB\xBF";

constexpr std::string_view without_bom(std::string_view text) {
  return text.substr(text.starts_with(kUtf8Bom) ? kUtf8Bom.size() : 0);
}

// Says whether a byte of UTF-8 belongs to the character before it.
constexpr bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

struct CodePoint {
  char32_t value = 0;
  std::size_t bytes = 0;  // 0 when the text does not start with well-formed UTF-8
};

CodePoint first_code_point(std::string_view text);
void append_utf8(std::string& text, char32_t value);

bool is_utf8(std::string_view bytes);

// Takes no room on a screen: a control other than a blank, a zero-width character, a BOM.
bool is_invisible(char32_t c);
std::string without_invisible(std::string_view text);

// Full-width letters, digits and punctuation, in UTF-8 or GBK, become ASCII.
std::string at_half_width(std::string_view text);

// Tells UTF-16 by its byte order mark, or by a zero byte beside the first character.
bool is_utf16(std::string_view start);

// Turns UTF-16 into UTF-8, without its mark. Any other source passes through as it is.
ByteSource decoded(ByteSource source);

}  // namespace cirno
