#include "platform/usage.h"

namespace cirno::platform {

std::optional<RunEnding> passed_limit(const Usage& usage, const RunLimits& limits) {
  if (usage.memory_bytes > limits.memory_bytes || usage.processes > kMostProcesses) {
    return RunEnding::MemoryLimit;
  }
  if (usage.output_bytes > limits.output_bytes || usage.file_bytes > limits.file_bytes) {
    return RunEnding::OutputLimit;
  }
  if (usage.cpu_time > limits.cpu_time) return RunEnding::CpuLimit;
  if (usage.cpu_time + usage.idle_time > limits.wall_time) return RunEnding::WallLimit;
  return std::nullopt;
}

bool was_refused_memory(const RunResult& result, const Usage& usage) {
  if (result.succeeded() || result.ending == RunEnding::Cancelled ||
      result.ending == RunEnding::OutputLimit) {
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
