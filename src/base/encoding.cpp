#include "base/encoding.h"

#include <utf8cpp/utf8.h>
#include <algorithm>

#include <array>
#include <utility>

namespace cirno {
namespace {

constexpr char32_t kByteOrderMark = 0xFEFF;

constexpr bool starts_pair(char16_t unit) { return (unit & 0xFC00) == 0xD800; }
constexpr bool ends_pair(char16_t unit) { return (unit & 0xFC00) == 0xDC00; }

// The library refuses a surrogate without its partner, so that becomes U+FFFD first.
std::string from_utf16(std::u16string units) {
  for (std::size_t at = 0; at < units.size(); ++at) {
    if (starts_pair(units[at]) && ends_pair(units[at + 1])) {
      ++at;
    } else if (starts_pair(units[at]) || ends_pair(units[at])) {
      units[at] = u'\uFFFD';
    }
  }
  std::string text;
  utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  return text;
}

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

  char16_t unit_at(std::string_view raw, std::size_t at) const {
    const auto first = static_cast<unsigned char>(raw[at]);
    const auto second = static_cast<unsigned char>(raw[at + 1]);
    return big_endian_ ? first << 8 | second : second << 8 | first;
  }

  void convert_more() {
    std::array<char, 1 << 14> chunk;
    const std::size_t got = source_(chunk);
    raw_.append(chunk.data(), got);
    ended_ = got == 0;
    taken_ = 0;
    std::u16string units;
    for (std::size_t at = 0; at + 2 <= raw_.size(); at += 2) units += unit_at(raw_, at);
    // The next chunk may complete a pair.
    if (!ended_ && !units.empty() && starts_pair(units.back())) units.pop_back();
    raw_.erase(0, 2 * units.size());
    if (ended_ && !raw_.empty()) units += u'\uFFFD';
    ready_ = from_utf16(units);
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
  if ((text[0] & 0x80) == 0) return {static_cast<char32_t>(text[0]), 1};
  // No character is longer than this.
  text = text.substr(0, 4);
  if (utf8::find_invalid(text.begin(), text.end()) == text.begin()) return {};
  const char* end = text.data();
  const char32_t value = utf8::unchecked::next(end);
  return {value, static_cast<std::size_t>(end - text.data())};
}

void append_utf8(std::string& text, char32_t value) {
  utf8::append(value, std::back_inserter(text));
}

bool is_utf8(std::string_view bytes) { return utf8::is_valid(bytes.begin(), bytes.end()); }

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
