// Compares output as Luogu does: spaces, CR and NUL at the end of a line, and blank lines at the
// end of the output, do not count.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace cirno {

class LineReader {
 public:
  explicit LineReader(std::string_view text) : rest_(trimmed(text)) {}

  bool at_end() const { return rest_.empty(); }

  std::optional<std::string_view> next() {
    if (rest_.empty()) return std::nullopt;
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    return trimmed(line);
  }

 private:
  static std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kIgnored(" \r\n\0", 4);
    return text.substr(0, text.find_last_not_of(kIgnored) + 1);
  }

  std::string_view rest_;
};

// The number of the first line that differs, from 1.
std::optional<std::size_t> first_difference(std::string_view expected, std::string_view actual);

// Without blanks, invisible characters, letter case and punctuation, be it ASCII or Chinese. A
// minus stays.
std::string without_layout(std::string_view text);

// Whether without_layout(text) starts with `plain`. Takes as much off `text` as it had to look at,
// and copies nothing.
bool take_without_layout(std::string_view& text, std::string_view plain);

// Takes the layout off the start.
void skip_layout(std::string_view& text);

}  // namespace cirno
