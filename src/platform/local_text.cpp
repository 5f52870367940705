#include <vector>

#include "base/encoding.h"
#include "base/lines.h"
#include "platform/system.h"

namespace cirno::platform {

// A compiler's messages quote lines of GBK among their own UTF-8, so each line is decided alone.
std::string from_local_text(std::string_view bytes) {
  if (is_utf8(bytes)) return std::string(bytes);
  const std::vector<std::string_view> lines = whole_lines(bytes);
  std::string foreign;
  for (const std::string_view line : lines) {
    if (!is_utf8(line)) foreign += line;
  }
  const std::optional<std::string> converted = from_legacy_encoding(foreign);
  if (!converted) return std::string(bytes);
  const std::vector<std::string_view> replacements = whole_lines(*converted);
  std::string text;
  std::size_t next = 0;
  for (const std::string_view line : lines) text += is_utf8(line) ? line : replacements.at(next++);
  return text;
}

}  // namespace cirno::platform
