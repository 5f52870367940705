#include "process/usage.h"

namespace cirno::process {

std::optional<Ending> passed_limit(const Usage& usage, const Limits& limits) {
  if (usage.memory_bytes > limits.memory_bytes || usage.processes > kMostProcesses) {
    return Ending::MemoryLimit;
  }
  if (usage.output_bytes > limits.output_bytes || usage.file_bytes > limits.file_bytes) {
    return Ending::OutputLimit;
  }
  if (usage.cpu_time > limits.cpu_time) return Ending::CpuLimit;
  if (usage.cpu_time + usage.idle_time > limits.wall_time) return Ending::WallLimit;
  return std::nullopt;
}

bool was_refused_memory(const Result& result, const Usage& usage) {
  const bool succeeded = result.ending == Ending::Exited && result.exit_code == 0;
  if (succeeded || result.ending == Ending::Cancelled || result.ending == Ending::OutputLimit) {
    return false;
  }
  if (usage.reserved_too_much) return true;
  // The last words of the C++ and Python runtimes.
  const std::string_view errors =
      std::string_view(result.errors).substr(0, result.errors.find_last_not_of("\r\n") + 1);
  return errors.ends_with("\nMemoryError") ||
         (result.crash == Crash::Abort && errors.find("std::bad_alloc") != std::string_view::npos);
}

}  // namespace cirno::process
