#include "stress/sanitizer.h"

#include <charconv>

#include "lab/compare.h"
#include "os/platform.h"
#include "os/toolchain.h"
#include "text/log.h"

namespace cirno::stress {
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
  Lines lines(source);
  while (--number > 0 && lines.next()) {
  }
  const std::string_view line = lines.next().value_or("");
  return std::string(line.substr(std::min(line.find_first_not_of(" \t"), line.size())));
}

}  // namespace

std::optional<SourceFault> find_fault(const Program& program, const std::string& file,
                                      const Game& game, const Budget& budget,
                                      const os::fs::path& scratch) {
  if (!os::toolchain().has_sanitizers) return std::nullopt;
  std::optional<process::Command> command =
      rebuild(program,
              {"-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
               "-D_GLIBCXX_ASSERTIONS"},
              scratch);
  if (!command) return std::nullopt;
  const os::TemporaryFolder folder(scratch);
  command->directory = folder.path();
  command->environment = {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:color=never",
                          "UBSAN_OPTIONS=print_stacktrace=1:color=never"};
  process::Limits limits =
      limits_for({std::chrono::seconds(3), 2 * budget.memory_mib + 512}, log_text(game).size());
  limits.error_bytes = 4 << 20;  // the report follows whatever the program itself has to say
  limits.reserves_address_space = true;
  const std::string report =
      run_program(*command, input_text(game), limits, os::interrupted()).errors;

  const std::optional<std::string> what = complaint_in(report);
  const std::optional<std::size_t> line =
      first_line_of(os::to_utf8(os::to_path(file).filename()), report);
  if (!what || !line) return std::nullopt;
  return SourceFault{*line, source_line(program.source, *line), *what};
}

}  // namespace cirno::stress
