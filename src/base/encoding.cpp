#include "base/encoding.h"

#include <algorithm>
#include <array>
#include <utility>

namespace cirno {
namespace {

constexpr char32_t kReplacement = 0xFFFD;
constexpr char32_t kByteOrderMark = 0xFEFF;

constexpr bool is_high_surrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xDC00; }
constexpr bool is_low_surrogate(char32_t unit) { return unit >= 0xDC00 && unit < 0xE000; }

class Decoder {
 public:
  explicit Decoder(ByteSource source) : source_(std::move(source)) {}

  std::size_t operator()(std::span<char> buffer) {
    if (!started_) start();
    while (utf16_ && ready_.size() == taken_ && !ended_) convert_more();
    if (taken_ == ready_.size()) return utf16_ || ended_ ? 0 : source_(buffer);
    const std::size_t size = ready_.copy(buffer.data(), buffer.size(), taken_);
    taken_ += size;
    return size;
  }

 private:
  void start() {
    started_ = true;
    std::string head = read_up_to(source_, 1);
    ended_ = head.size() < 2;
    utf16_ = is_utf16(head);
    big_endian_ = utf16_ && (head[0] == '\xFE' || head[0] == '\0');
    if (!utf16_) {
      ready_ = std::move(head);
    } else if (unit_at(head, 0) != kByteOrderMark) {
      raw_ = std::move(head);
    }
  }

  char32_t unit_at(std::string_view raw, std::size_t at) const {
    const auto first = static_cast<unsigned char>(raw[at]);
    const auto second = static_cast<unsigned char>(raw[at + 1]);
    return big_endian_ ? first << 8 | second : second << 8 | first;
  }

  void convert_more() {
    std::array<char, 1 << 14> chunk;
    const std::size_t got = source_(chunk);
    raw_.append(chunk.data(), got);
    ended_ = got == 0;
    ready_.clear();
    taken_ = 0;
    std::size_t at = 0;
    for (; at + 2 <= raw_.size(); at += 2) {
      char32_t value = unit_at(raw_, at);
      if (is_high_surrogate(value)) {
        if (at + 4 > raw_.size()) break;
        if (const char32_t low = unit_at(raw_, at + 2); is_low_surrogate(low)) {
          value = 0x10000 + ((value - 0xD800) << 10) + (low - 0xDC00);
          at += 2;
        }
      }
      append_utf8(ready_,
                  is_high_surrogate(value) || is_low_surrogate(value) ? kReplacement : value);
    }
    raw_.erase(0, at);
    if (ended_ && !raw_.empty()) append_utf8(ready_, kReplacement);
  }

  ByteSource source_;
  std::string raw_;
  std::string ready_;
  std::size_t taken_ = 0;
  bool started_ = false;
  bool ended_ = false;
  bool utf16_ = false;
  bool big_endian_ = false;
};

}  // namespace

CodePoint first_code_point(std::string_view text) {
  if (text.empty()) return {};
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t bytes = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC0 || lead > 0xF4 || text.size() < bytes) return {};
  char32_t value = lead & (0x7F >> bytes);
  for (std::size_t i = 1; i < bytes; ++i) {
    if ((text[i] & 0xC0) != 0x80) return {};
    value = value << 6 | (text[i] & 0x3F);
  }
  constexpr std::array<char32_t, 5> kSmallest = {0, 0, 0x80, 0x800, 0x10000};
  if (value < kSmallest[bytes] || value > 0x10FFFF) return {};
  if (is_high_surrogate(value) || is_low_surrogate(value)) return {};
  return {value, bytes};
}

void append_utf8(std::string& text, char32_t value) {
  if (value < 0x80) {
    text += static_cast<char>(value);
    return;
  }
  const int tail = value < 0x800 ? 1 : value < 0x10000 ? 2 : 3;
  text += static_cast<char>(0xFF80 >> tail | value >> 6 * tail);
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | (value >> 6 * i & 0x3F));
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::size_t size = first_code_point(bytes).bytes;
    if (size == 0) return false;
    bytes.remove_prefix(size);
  }
  return true;
}

bool is_invisible(char32_t c) {
  if (c < ' ') return c < '\t' || c > '\r';
  return (c >= 0x7F && c < 0xA0) || c == 0xAD || (c >= 0x200B && c <= 0x200F) ||
         (c >= 0x2028 && c <= 0x202E) || (c >= 0x2060 && c <= 0x2069) ||
         (c >= 0xFE00 && c <= 0xFE0F) || c == kByteOrderMark;
}

std::string without_invisible(std::string_view text) {
  std::string kept;
  while (!text.empty()) {
    const CodePoint c = first_code_point(text);
    const std::size_t size = std::max<std::size_t>(c.bytes, 1);
    if (c.bytes == 0 || !is_invisible(c.value)) kept += text.substr(0, size);
    text.remove_prefix(size);
  }
  return kept;
}

std::string at_half_width(std::string_view text) {
  const bool utf8 = is_utf8(text);
  std::string ascii;
  while (!text.empty()) {
    const CodePoint c = first_code_point(text);
    const std::string_view bytes = text.substr(0, utf8 || c.bytes == 1 ? c.bytes : 2);
    if (utf8 && c.value >= U'！' && c.value <= U'～') {
      ascii += static_cast<char>(c.value - U'！' + '!');
    } else if (!utf8 && bytes.size() == 2 && bytes[0] == '\xA3' &&
               static_cast<unsigned char>(bytes[1]) > 0xA0) {
      ascii += static_cast<char>(bytes[1] & 0x7F);
    } else {
      ascii += bytes;
    }
    text.remove_prefix(bytes.size());
  }
  return ascii;
}

bool is_utf16(std::string_view start) {
  if (start.size() < 2) return false;
  return start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") ||
         (start[0] == '\0') != (start[1] == '\0');
}

ByteSource decoded(ByteSource source) { return Decoder(std::move(source)); }

}  // namespace cirno
