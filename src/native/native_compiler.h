// From what the user names to something that can be run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "stress/compiler.h"

namespace cirno::stress {

struct Program {
  process::Command command;
  std::string source;                         // its text; empty for an executable
  std::optional<process::Command> compile;    // what built it, without the output file
  std::optional<std::string> newer_standard;  // if the judge's default, C++14, would not do
};

struct Build {
  std::optional<Program> program;
  std::string errors;  // the compiler's, when there is no program
};

// `file` is a C++ or C source, a Python file or an executable. Throws Error if it is none of them.
Build build(const std::string& file, const std::vector<std::string>& flags, std::size_t stack_bytes,
            const os::fs::path& scratch);

// Compiles again, with more flags. Empty if the compiler refuses.
std::optional<process::Command> rebuild(const Program& program,
                                        const std::vector<std::string>& flags,
                                        const os::fs::path& scratch);

}  // namespace cirno::stress
