// Sources come from Windows, where they are saved in GBK. A static program cannot load glibc's
// converters, so this asks the iconv program, which comes with them.
#include "platform/process.h"
#include "platform/system.h"

namespace cirno::platform {

std::optional<std::string> from_legacy_encoding(std::string_view bytes) {
  const std::optional<std::filesystem::path> iconv = find_program("iconv");
  if (!iconv) return std::nullopt;
  try {
    RunResult result = run_process({*iconv, {"-f", "GBK", "-t", "UTF-8"}}, bytes,
                                   {.output_bytes = 3 * bytes.size()}, interrupted());
    if (result.succeeded()) return std::move(result.output);
  } catch (const std::runtime_error&) {
    // The bytes are then shown as they are.
  }
  return std::nullopt;
}

}  // namespace cirno::platform
