#include "platform/linux/ulimit.h"

#include <sys/resource.h>

#include <csignal>

#include "platform/files.h"
#include "platform/toolchain.h"

namespace cirno::platform {
namespace {

rlimit limit_on(int resource) {
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(resource, &limit);
  return limit;
}

}  // namespace

void reject_if_cut_by_ulimit(const RunResult& result, const RunLimits& limits, int signal,
                             std::uint64_t output_bytes, bool was_refused_memory) {
  const rlim_t file_bytes = limit_on(RLIMIT_FSIZE).rlim_max;
  // Python ignores the signal, and a program may ignore a failed write.
  if (output_bytes >= file_bytes ? file_bytes <= limits.output_bytes
                                 : signal == SIGXFSZ && file_bytes <= limits.file_bytes)
    throw file_size_is_limited();
  if (result.succeeded()) return;
  const rlim_t memory_bytes =
      std::min(limit_on(RLIMIT_AS).rlim_cur, limit_on(RLIMIT_DATA).rlim_cur);
  if (was_refused_memory && memory_bytes <= limits.memory_bytes) {
    throw Error(
        tr("the program ran out of the {} MiB that this shell allows, which is less than the judge "
           "does; raise 'ulimit -v' and 'ulimit -d'",
           "当前 shell 只允许使用 {} MiB 内存，比评测时少，程序因此内存不足；请调大 'ulimit -v' 和 "
           "'ulimit -d'",
           memory_bytes >> 20));
  }
  const rlim_t seconds = limit_on(RLIMIT_CPU).rlim_cur;
  const auto used = std::chrono::ceil<std::chrono::seconds>(result.cpu_time).count();
  if ((signal == SIGXCPU || signal == SIGKILL) && seconds <= static_cast<rlim_t>(used)) {
    throw Error(
        tr("this shell ended the program after {} s, which is less than the time limit; raise "
           "'ulimit -t'",
           "当前 shell 在 {} 秒后结束了程序，还没有到时间限制；请调大 'ulimit -t'", seconds));
  }
}

std::optional<std::size_t> stack_cap(bool /*built_by_user*/) {
  const rlim_t bytes = limit_on(RLIMIT_STACK).rlim_max;
  return bytes == RLIM_INFINITY ? std::nullopt : std::optional<std::size_t>(bytes);
}

}  // namespace cirno::platform
