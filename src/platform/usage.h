// This holds what a program has used, and what that means under its limits. Shared by both
// platforms.
#pragma once

#include <cstdint>

#include "platform/process.h"

namespace cirno::platform {

// More processes or threads than this use the kernel's memory rather than their own, and count as
// MemoryLimit.
inline constexpr std::size_t kMostProcesses = 1024;

// Totals over the program and all that it started.
struct Usage {
  std::chrono::microseconds cpu_time{0};
  std::chrono::microseconds idle_time{0};  // neither running nor waiting for a core
  std::size_t processes = 0;
  std::uint64_t memory_bytes = 0;
  std::uint64_t output_bytes = 0;
  std::uint64_t file_bytes = 0;
  bool reserved_too_much = false;  // touched or not, far more than a sound program asks for
};

std::optional<RunEnding> passed_limit(const Usage& usage, const RunLimits& limits);

// Adds up the sizes of the files in it, at any depth.
std::uint64_t bytes_in(const std::filesystem::path& folder);

// Says whether the program failed because the system refused it memory. What it asked for was never
// touched, so no measure of touched memory shows this.
bool was_refused_memory(const RunResult& result, const Usage& usage);

}  // namespace cirno::platform
