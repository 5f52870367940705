// This code runs one program under limits, without a shell. The program keeps the user's rights;
// see sandbox.h.
#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/run.h"

namespace cirno::platform {

struct Command {
  std::filesystem::path program;           // not searched for; relative to Cirno's own directory
  std::vector<std::string> arguments{};    // UTF-8, without the program's own name
  std::vector<std::string> environment{};  // NAME=value, over Cirno's own
  std::filesystem::path directory{};       // where it runs; empty means Cirno's own
  bool owns_directory = false;  // it starts empty, so all that is in it counts as written
  // It can change nothing outside its directory. It must have been linked with
  // confinement_source().
  bool is_confined = false;
};

// Call once, first thing in a command that runs programs: before any thread and any large
// allocation. No run may still be going when main returns.
void prepare_for_processes();

// Feeds `input` to the program and waits for it. On return, every process that it started is gone.
// Safe to call from many threads. Throws std::system_error when the program cannot be started.
RunResult run_process(const Command& command, std::string_view input, const RunLimits& limits,
                      const std::atomic<bool>& cancelled);

// Returns the executable that `name` (UTF-8) means: a path as it is, a bare name through PATH.
std::optional<std::filesystem::path> find_program(std::string_view name);

}  // namespace cirno::platform
