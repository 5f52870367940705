// Runs one program under limits, without a shell. This is no sandbox: the program keeps the
// user's rights.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cirno::process {

struct Limits {
  std::chrono::milliseconds cpu_time{1000};
  // The backstop for a program that sleeps or waits. Time spent waiting for a core is not counted.
  std::chrono::milliseconds wall_time{3000};
  std::size_t memory_bytes = std::size_t{256} << 20;  // touched, by all its processes together
  std::size_t output_bytes = std::size_t{1} << 20;    // standard output past this ends the program
  std::size_t error_bytes = std::size_t{64} << 10;    // standard error past this is dropped
  std::size_t file_bytes = std::size_t{64} << 20;     // of the files that it writes
  bool reserves_address_space = false;                // a sanitizer's shadow memory needs terabytes
};

struct Command {
  std::filesystem::path program;         // not searched for; relative to Cirno's own directory
  std::vector<std::string> arguments;    // UTF-8, without the program's own name
  std::vector<std::string> environment;  // NAME=value, over Cirno's own
  std::filesystem::path directory;       // where it runs; empty means Cirno's own
};

enum class Ending { Exited, Crashed, CpuLimit, WallLimit, MemoryLimit, OutputLimit, Cancelled };

enum class Crash {
  Other,
  BadAccess,
  StackOverflow,
  Arithmetic,
  Abort,
  IllegalInstruction,
  MissingLibrary
};

struct Result {
  Ending ending = Ending::Exited;
  int exit_code = 0;           // when Exited
  Crash crash = Crash::Other;  // when Crashed
  std::string crash_code;      // "SIGSEGV", "0xC0000005"
  std::string output;
  std::string errors;
  std::chrono::microseconds cpu_time{0};
  std::size_t peak_memory_bytes = 0;
};

// Call once, first thing in a command that runs programs: before any thread and any large
// allocation. No run may still be going when main returns.
void prepare();

// Feeds `input` to the program and waits for it. On return, every process that it started is gone.
// Safe to call from many threads. Throws std::system_error when the program cannot be started.
Result run(const Command& command, std::string_view input, const Limits& limits,
           const std::atomic<bool>& cancelled);

// The executable that `name` (UTF-8) means: a path as it is, a bare name through PATH.
std::optional<std::filesystem::path> find_program(std::string_view name);

}  // namespace cirno::process
