#include "diagnose/sanitizer_report.h"

#include <charconv>

#include "judge/compare.h"

namespace cirno {
namespace {

std::optional<std::string> complaint_in(std::string_view report) {
  constexpr std::string_view kUndefined = "runtime error: ";
  constexpr std::string_view kAddress = "ERROR: AddressSanitizer: ";
  const auto after = [&](std::string_view mark, std::string_view ends) {
    const std::string_view rest = report.substr(report.find(mark) + mark.size());
    return std::string(rest.substr(0, rest.find_first_of(ends)));
  };
  if (report.find(kUndefined) != report.npos) {
    // An address would make the report differ from run to run.
    const std::string words = after(kUndefined, "\n");
    return words.substr(0, words.find(" 0x"));
  }
  if (report.find(kAddress) != report.npos) return after(kAddress, " :\n");
  return std::nullopt;
}

// The innermost frame that is in the user's file comes first.
std::optional<std::size_t> first_line_of(std::string_view file_name, std::string_view report) {
  const std::string mark = std::string(file_name) + ':';
  for (std::size_t at = report.find(mark); at != report.npos; at = report.find(mark, at + 1)) {
    if (at > 0 && std::string_view("/\\ \n").find(report[at - 1]) == std::string_view::npos)
      continue;
    std::size_t line = 0;
    std::from_chars(report.data() + at + mark.size(), report.data() + report.size(), line);
    if (line > 0) return line;
  }
  return std::nullopt;
}

std::string source_line(std::string_view source, std::size_t number) {
  LineReader lines(source);
  while (--number > 0 && lines.next()) {
  }
  const std::string_view line = lines.next().value_or("");
  return std::string(line.substr(std::min(line.find_first_not_of(" \t"), line.size())));
}

}  // namespace

std::optional<SanitizerFinding> read_sanitizer_report(std::string_view report,
                                                      const ProgramFacts& program) {
  const std::optional<std::string> what = complaint_in(report);
  const std::optional<std::size_t> line =
      first_line_of(program.file.substr(program.file.find_last_of("/\\") + 1), report);
  if (!what || !line) return std::nullopt;
  return SanitizerFinding{*line, source_line(program.source, *line), *what};
}

}  // namespace cirno
