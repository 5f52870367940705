#include "base/printable.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/formatted.h"

namespace cirno {
namespace {

constexpr char32_t kNoBreakSpace = 0xA0;

bool is_wide(char32_t c) {
  return (c >= 0x1100 && c <= 0x115F) || (c >= 0x2E80 && c <= 0xD7A3) ||
         (c >= 0xF900 && c <= 0xFAFF) || (c >= 0xFE30 && c <= 0xFF60) || c >= 0x1F300;
}

// Takes the first character off `bytes` and appends it, or its spelling, to `out`.
void move_character(std::string_view& bytes, std::string& out, bool spell_controls) {
  const CodePoint c = first_code_point(bytes);
  if (c.bytes == 0 || (spell_controls && (c.value < 0x20 || c.value == 0x7F))) {
    out += bytes[0] == '\t' ? "\\t" : formatted("\\x{:02X}", static_cast<unsigned char>(bytes[0]));
  } else if (spell_controls && (is_invisible(c.value) || c.value == kNoBreakSpace)) {
    out += formatted("\\u{:04X}", static_cast<unsigned>(c.value));
  } else {
    out += bytes.substr(0, c.bytes);
  }
  bytes.remove_prefix(std::max<std::size_t>(c.bytes, 1));
}

// A word, or one wide character, with any punctuation that must not start a line.
std::size_t unbreakable_bytes(std::string_view text) {
  constexpr std::u32string_view kClosers = U"，。、；：！？）」";
  constexpr std::u32string_view kOpeners = U"（「";
  std::size_t size = 0;
  char32_t last = 0;
  while (size < text.size() && text[size] != ' ') {
    const CodePoint c = first_code_point(text.substr(size));
    const bool glued =
        kClosers.find(c.value) != kClosers.npos || kOpeners.find(last) != kOpeners.npos;
    if (size > 0 && (is_wide(last) || is_wide(c.value)) && !glued) break;
    size += std::max<std::size_t>(c.bytes, 1);
    last = c.value;
  }
  return size;
}

}  // namespace

std::string well_formed(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) move_character(bytes, text, false);
  return text;
}

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) move_character(bytes, text, true);
  return text;
}

std::string excerpt(std::string_view bytes, std::size_t columns) {
  std::string text;
  for (std::size_t used = 0; !bytes.empty();) {
    const std::size_t size = text.size();
    move_character(bytes, text, true);
    used += columns_of(std::string_view(text).substr(size));
    if (used > columns) return text.substr(0, size) + "...";
  }
  return text;
}

std::size_t columns_of(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) {
    const CodePoint c = first_code_point(text);
    columns += is_wide(c.value) ? 2 : 1;
    text.remove_prefix(std::max<std::size_t>(c.bytes, 1));
  }
  return columns;
}

std::string padded(std::string_view text, std::size_t columns) {
  return std::string(text).append(columns - std::min(columns, columns_of(text)), ' ');
}

std::string wrapped(std::string_view text, std::string_view lead) {
  const std::size_t indent = columns_of(lead);
  std::string lines(lead);
  std::size_t used = indent;
  while (true) {
    const std::size_t spaces = text.find_first_not_of(' ');
    if (spaces == text.npos) return lines + '\n';
    text.remove_prefix(spaces);
    const std::string_view word = text.substr(0, unbreakable_bytes(text));
    const std::size_t width = columns_of(word);
    if (used > indent && used + spaces + width >= kScreenWidth) {
      lines.append("\n").append(indent, ' ');
      used = indent;
    } else {
      lines.append(spaces, ' ');
      used += spaces;
    }
    lines += word;
    used += width;
    text.remove_prefix(word.size());
  }
}

}  // namespace cirno
