// Compares output as Luogu does: spaces and CR at the end of a line, and blank lines at the end of
// the output, do not count.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace cirno {

class LineReader {
 public:
  explicit LineReader(std::string_view text) : rest_(trimmed(text, " \r\n")) {}

  std::optional<std::string_view> next() {
    if (rest_.empty()) return std::nullopt;
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    return trimmed(line, " \r");
  }

 private:
  static std::string_view trimmed(std::string_view text, std::string_view blanks) {
    return text.substr(0, text.find_last_not_of(blanks) + 1);
  }

  std::string_view rest_;
};

// The number of the first line that differs, from 1.
std::optional<std::size_t> first_difference(std::string_view expected, std::string_view actual);

// Without spaces, line ends, letter case and punctuation, be it ASCII or Chinese. A minus stays.
std::string without_layout(std::string_view text);

}  // namespace cirno
