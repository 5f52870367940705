// Compilers here are on PATH, take any file name, and leave the stack's size to whoever runs the
// program.
#include "platform/toolchain.h"

#include <sys/statvfs.h>

namespace cirno::platform {

namespace fs = std::filesystem;

const Toolchain& toolchain() {
  static constexpr Toolchain kNative{
      .cpp_dialect = "c++",
      .c_dialect = "c",
      .has_sanitizers = true,
      .how_to_get = {
          "install g++, set CXX to its path, or compile the program yourself and pass "
          "the executable",
          "请安装 g++，或把环境变量 CXX 设为它的路径，也可以自己编译后直接传入可执行文件"}};
  return kNative;
}

std::vector<fs::path> compiler_folders() { return {}; }

std::vector<std::string> link_flags(std::size_t /*stack_bytes*/) { return {}; }

std::vector<std::string> library_environment(const fs::path& /*compiler*/) { return {}; }

bool allows_programs(const fs::path& folder) {
  struct statvfs disk {};
  return statvfs(folder.c_str(), &disk) != 0 || (disk.f_flag & ST_NOEXEC) == 0;
}

bool suits_compilers(const fs::path& /*path*/) { return true; }

std::vector<fs::path> temporary_places(const fs::path& usual) { return {usual}; }

}  // namespace cirno::platform
