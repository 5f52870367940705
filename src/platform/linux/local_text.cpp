// Sources come from Windows, where they are saved in GBK. A static program cannot load glibc's
// converters, so this asks the iconv program, which comes with them.
#include <algorithm>

#include "base/encoding.h"
#include "platform/process.h"
#include "platform/system.h"

namespace cirno::platform {
namespace {

// With their line ends.
std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size()) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

std::optional<std::string> from_gbk(std::string_view bytes) {
  const std::optional<std::filesystem::path> iconv = find_program("iconv");
  if (!iconv) return std::nullopt;
  try {
    RunResult result = run_process({*iconv, {"-f", "GBK", "-t", "UTF-8"}, {}, {}}, bytes,
                                   {.output_bytes = 3 * bytes.size()}, interrupted());
    if (result.succeeded()) return std::move(result.output);
  } catch (const std::runtime_error&) {
    // The bytes are then shown as they are.
  }
  return std::nullopt;
}

}  // namespace

std::string from_local_text(std::string_view bytes) {
  if (is_utf8(bytes)) return std::string(bytes);
  const std::vector<std::string_view> lines = split_lines(bytes);
  std::string foreign;
  for (const std::string_view line : lines) {
    if (!is_utf8(line)) foreign += line;
  }
  const std::optional<std::string> converted = from_gbk(foreign);
  if (!converted) return std::string(bytes);
  const std::vector<std::string_view> replacements = split_lines(*converted);
  std::string text;
  std::size_t next = 0;
  for (const std::string_view line : lines) text += is_utf8(line) ? line : replacements.at(next++);
  return text;
}

}  // namespace cirno::platform
