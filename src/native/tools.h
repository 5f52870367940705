// Finds a compiler, and runs it and other tools.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "os/files.h"
#include "process/process.h"

namespace cirno::stress {

enum class SourceKind { Cpp, C };

// From CXX (or CC), then PATH, then where editors keep theirs. Throws Error if there is none.
process::Command find_compiler(SourceKind kind);

// A program that the user compiled may need the libraries that lie beside her compiler.
std::vector<std::string> environment_for_executables();

// Words as a shell would split them, with quotes but no other special characters.
std::vector<std::string> split_words(std::string_view text);

// Runs a compiler or an interpreter in the user's folder, with its own temporary files in
// `scratch`.
process::Result run_tool(process::Command command, const os::fs::path& scratch);

// As process::run, but a program that cannot start is an Error, and Ctrl-C throws.
process::Result run_program(const process::Command& command, std::string_view input,
                            const process::Limits& limits, const std::atomic<bool>& cancelled);

inline bool succeeded(const process::Result& result) {
  return result.ending == process::Ending::Exited && result.exit_code == 0;
}

}  // namespace cirno::stress
