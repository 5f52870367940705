#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

namespace cirno {

// Each line keeps its line end.
inline std::vector<std::string_view> whole_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size()) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

// Lines count from 1.
inline std::size_t line_at(std::string_view bytes, std::size_t offset) {
  return 1 + std::count(bytes.begin(), bytes.begin() + offset, '\n');
}

// A line reader gives lines as Luogu compares them: without spaces, CR or NUL at their ends, and
// without the blank lines at the end of the text.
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

}  // namespace cirno
