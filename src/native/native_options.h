#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/sandbox.h"

namespace cirno {

struct NativeOptions {
  std::string file;  // a C++ or C source, a Python file or an executable
  std::vector<std::string> compiler_flags{};
  std::size_t stack_bytes = 0;
  unsigned jobs = 1;
  bool builds_ahead = true;             // starts on the sanitized build before it is asked for
  std::optional<std::string> edited{};  // is built in place of what the file holds
  std::string confinement{};            // the code that confines it; see confinement.h
  std::string file_io{};                // NAME, if it reads NAME.in and writes NAME.out
  bool output_may_be_a_file = false;    // the largest file that it wrote may be its output
  // This holds what the sandboxes of its compiler and its runs have in common. They need `edited`.
  std::optional<platform::SandboxRules> sandbox{};
};

}  // namespace cirno
