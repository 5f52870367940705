#include "repair/board.h"

#include "base/formatted.h"
#include "base/numbers.h"
#include "base/ranges.h"

namespace cirno {

bool Board::reaches(const Trace& trace, std::size_t edit) const {
  const std::vector<std::size_t>& own = sites.at(edit);
  return any_of(own, [&](std::size_t site) { return trace.sites.contains(site); });
}

std::string Board::setting(std::size_t edit, std::size_t most_steps) const {
  std::string words = formatted("CIRNO_EDIT={} {}", most_steps, edit);
  for (const std::size_t site : sites.at(edit)) words += formatted(" {}", site);
  return words;
}

std::string Board::setting_for_trace(std::size_t most_steps) {
  return formatted("CIRNO_EDIT={} -1", most_steps);
}

Board::Trace Board::trace_in(std::string_view standard_error) {
  constexpr std::string_view kMark = "\x01@";
  Trace trace;
  for (std::size_t at = standard_error.find(kMark); at != std::string_view::npos;
       at = standard_error.find(kMark, at + 1)) {
    const long number = parse_start<long>(standard_error.substr(at + kMark.size())).value_or(0);
    if (number < 0) trace.steps = -number;
    if (number >= 0) trace.sites.insert(number);
  }
  return trace;
}

}  // namespace cirno
