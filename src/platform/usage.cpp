#include "platform/usage.h"

namespace cirno::platform {

std::optional<RunEnding> passed_limit(const Usage& usage, const RunLimits& limits) {
  if (usage.memory_bytes > limits.memory_bytes || usage.processes > kMostProcesses) {
    return RunEnding::MemoryLimit;
  }
  if (usage.output_bytes > limits.output_bytes) return RunEnding::OutputLimit;
  if (usage.file_bytes > limits.file_bytes) return RunEnding::FileLimit;
  if (usage.cpu_time > limits.cpu_time) return RunEnding::CpuLimit;
  if (usage.cpu_time + usage.idle_time > limits.wall_time) return RunEnding::WallLimit;
  return std::nullopt;
}

std::uint64_t bytes_in(const std::filesystem::path& folder) {
  std::uint64_t total = 0;
  std::error_code gone;
  for (std::filesystem::recursive_directory_iterator file(folder, gone), last; file != last;
       file.increment(gone)) {
    if (file->is_symlink(gone)) continue;
    if (const std::uint64_t size = file->file_size(gone); !gone) total += size;
  }
  return total;
}

bool was_refused_memory(const RunResult& result, const Usage& usage) {
  if (result.succeeded() || result.ending == RunEnding::Cancelled ||
      result.ending == RunEnding::OutputLimit || result.ending == RunEnding::FileLimit) {
    return false;
  }
  if (usage.reserved_too_much) return true;
  // The last words of the C++ and Python runtimes.
  const std::string_view errors =
      std::string_view(result.errors).substr(0, result.errors.find_last_not_of("\r\n") + 1);
  return errors.ends_with("\nMemoryError") ||
         (result.crash == Crash::Abort && errors.find("std::bad_alloc") != std::string_view::npos);
}

}  // namespace cirno::platform
