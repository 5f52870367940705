// These types say what one run of a program may use, and how it ended.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace cirno {

struct RunLimits {
  std::chrono::milliseconds cpu_time{1000};
  // This is the backstop for a program that sleeps or waits. Time spent waiting for a core is not
  // counted.
  std::chrono::milliseconds wall_time{3000};
  std::size_t memory_bytes = std::size_t{256} << 20;  // touched, by all its processes together
  std::size_t output_bytes = std::size_t{1} << 20;    // standard output past this ends the program
  std::size_t error_bytes = std::size_t{64} << 10;  // of standard error, the last so many are kept
  std::size_t file_bytes = std::size_t{64} << 20;   // of the files that it writes
  bool reserves_address_space = false;              // a sanitizer's shadow memory needs terabytes
  // This is how often a running program is measured, and is less than a second. Its exit is noticed
  // at once.
  std::chrono::milliseconds tick{10};
};

enum class RunEnding {
  Exited,
  Crashed,
  CpuLimit,
  WallLimit,
  MemoryLimit,
  OutputLimit,
  FileLimit,
  Cancelled
};

enum class Crash {
  Other,
  BadAccess,
  StackOverflow,
  Arithmetic,
  Abort,
  IllegalInstruction,
  MissingLibrary
};

struct WrittenFile {
  std::string name{};  // empty if there is none
  std::string start{};
};

struct RunResult {
  RunEnding ending = RunEnding::Exited;
  int exit_code = 0;           // when Exited
  Crash crash = Crash::Other;  // when Crashed
  std::string crash_code{};    // "SIGSEGV", "0xC0000005"
  std::string output{};
  std::string errors{};
  std::chrono::microseconds cpu_time{0};
  std::size_t peak_memory_bytes = 0;
  std::uint64_t all_error_bytes = 0;
  bool read_input = true;           // false if it was seen to look for it elsewhere, or not at all
  bool missed_output_file = false;  // that it was to write
  bool filled_stack = false;        // with over half of the memory that it may use
  WrittenFile written_file{};       // the largest that it left in its folder
  // This says whether it read the file that held its input. It is empty if there was none, or that
  // could not be seen.
  std::optional<bool> read_input_file{};

  bool succeeded() const { return ending == RunEnding::Exited && exit_code == 0; }
};

}  // namespace cirno
