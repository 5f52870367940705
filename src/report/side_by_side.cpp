#include "report/side_by_side.h"

#include <algorithm>

#include "judge/compare.h"
#include "p7506/formats/log.h"

namespace cirno {
namespace {

constexpr std::size_t kMostRows = 16;
constexpr std::size_t kColumnWidth = 35;

std::vector<std::string_view> first_lines(std::string_view text, std::size_t count) {
  std::vector<std::string_view> lines;
  LineReader reader(text);
  while (lines.size() < count && !reader.at_end()) lines.push_back(*reader.next());
  return lines;
}

// Colours what lies between the start and the end that it shares with `other`.
std::string with_difference_marked(std::string line, std::string_view other,
                                   std::string_view colour) {
  const auto is_inside_character = [&](std::size_t at) {
    return at < line.size() && (line[at] & 0xC0) == 0x80;
  };
  std::size_t start =
      std::mismatch(line.begin(), line.end(), other.begin(), other.end()).first - line.begin();
  std::size_t end = line.size();
  for (other.remove_prefix(start); end > start && other.ends_with(line[end - 1]);
       other.remove_suffix(1))
    --end;
  while (is_inside_character(start)) --start;
  while (is_inside_character(end)) ++end;
  return line.insert(end, "\x1B[0m").insert(start, colour);
}

}  // namespace

bool add_side_by_side(TerminalText& out, const Game& game, std::string_view output,
                      std::size_t wrong_line, Phrase whose) {
  if (game.deal.deck.size() > kLongestShownGame) return false;
  const std::string log = log_text(game);
  const std::vector<std::string_view> right = first_lines(log, wrong_line);
  const std::vector<std::string_view> given = first_lines(output, wrong_line);
  std::size_t first = std::min(wrong_line, right.size());
  for (int headings = 0; first > 1; --first) {
    if (right[first - 1].starts_with("Round ") && right[first - 1].ends_with(':') &&
        ++headings == 2)
      break;
  }
  if (wrong_line - first >= kMostRows) return false;

  const Language language = out.language();
  const auto cell = [&](const std::vector<std::string_view>& lines, std::size_t number,
                        Phrase missing) {
    if (number > lines.size()) return std::string(missing.in(language));
    if (lines[number - 1].empty()) return std::string(kEmptyLine.in(language));
    return out.quoted(lines[number - 1], kColumnWidth + 1);
  };
  std::string rows =
      formatted("      {} {}\n", padded(kExpected.in(language), kColumnWidth), whose.in(language));
  for (std::size_t number = first; number <= wrong_line; ++number) {
    const std::string left = cell(right, number, kEndOfLog);
    const std::string other = cell(given, number, kEndOfOutput);
    if (std::max(columns_of(left), columns_of(other)) > kColumnWidth) return false;
    const bool marks = number == wrong_line && out.style().colour;
    rows += formatted("{}{:>3}  {}{} {}\n", number == wrong_line ? '>' : ' ', number,
                      marks ? with_difference_marked(left, other, "\x1B[1;32m") : left,
                      std::string(kColumnWidth - columns_of(left), ' '),
                      marks ? with_difference_marked(other, left, "\x1B[1;31m") : other);
  }
  out.add(rows);
  return true;
}

}  // namespace cirno
