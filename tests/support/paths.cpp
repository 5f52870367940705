#include "support/paths.h"

#include "platform/files.h"

namespace cirno::test {
namespace {

fs::path under(std::string_view folder, std::string_view name) {
  return fs::absolute(platform::to_path(folder) / platform::to_path(name)).lexically_normal();
}

}  // namespace

fs::path source_path(std::string_view name) { return under(SOURCE_FOLDER, name); }
fs::path build_path(std::string_view name) {
  const bool is_solution =
      name.starts_with("wrong/") || name.starts_with("right/") || name.ends_with("_solution");
  if (is_solution) return under(SOLUTIONS_FOLDER, name);
  return under(BUILD_FOLDER, name);
}
fs::path built_program(std::string_view name) { return build_path(name) += PROGRAM_SUFFIX; }
fs::path shared_path(std::string_view name) { return under(SOURCE_FOLDER "/../shared", name); }

std::string read_file(const fs::path& path) {
  constexpr std::size_t kLargestFile = std::size_t{1} << 30;
  return read_up_to(platform::open_input(platform::to_utf8(path)), kLargestFile);
}

}  // namespace cirno::test
