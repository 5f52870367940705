// These functions find a compiler, and run it and other tools.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/compiler.h"
#include "native/native_options.h"
#include "platform/files.h"
#include "platform/process.h"

namespace cirno {

// Looks at CXX (or CC), then in PATH, then where editors keep theirs. Throws Error if there is
// none.
platform::Command find_compiler(ProgramKind kind);

// A program that the user compiled may need the libraries that lie beside her compiler.
std::vector<std::string> environment_for_executables();

// Splits words as a shell would, with quotes but no other special characters.
std::vector<std::string> split_words(std::string_view text);

// Returns CXXFLAGS (or CFLAGS), and then the flags of the command line.
std::vector<std::string> own_flags(const NativeOptions& options, ProgramKind kind);

// Says whether an argument starts so.
bool has_flag(const platform::Command& command, std::string_view start);

// Writes a new file, with any folders that it lacks, and returns its name for a tool's arguments.
std::string saved_as(const platform::fs::path& path, std::string_view bytes);

// Runs a compiler or an interpreter in the user's folder, or in a sandbox, with its own temporary
// files in `scratch`. Throws Error if it fails because of the machine.
RunResult run_tool(platform::Command command, const platform::fs::path& scratch,
                   const NativeOptions& options);

// Works as platform::run_process does, but a program that cannot start is an Error, and Ctrl-C
// throws.
RunResult run_program(const platform::Command& command, std::string_view input,
                      const RunLimits& limits, const std::atomic<bool>& cancelled,
                      platform::Sandbox* sandbox);

inline platform::Command with_arguments(platform::Command command,
                                        const std::vector<std::string>& more) {
  command.arguments.insert(command.arguments.end(), more.begin(), more.end());
  return command;
}

}  // namespace cirno
