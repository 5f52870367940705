#include "custom/helper.h"

#include "base/lines.h"
#include "base/printable.h"

namespace cirno {

std::vector<RunResult> Helper::run(std::vector<Executor::Task> tasks) const {
  std::vector<RunResult> results(tasks.size());
  const auto task = [&](std::size_t number) {
    tasks[number].finish = [&results, number](RunResult result) {
      results[number] = std::move(result);
      return false;
    };
    return std::move(tasks[number]);
  };
  // An empty result would read as a success. Ctrl-C does not come here, since the executor throws.
  if (program->run({tasks.size(), task}).finished < tasks.size())
    throw Error(tr("{} was not run", "{} 没有运行", printable(file)));
  return results;
}

std::vector<RunResult> Helper::run_on(const std::vector<std::string>& inputs,
                                      std::chrono::milliseconds cpu_time) const {
  std::vector<Executor::Task> tasks;
  tasks.reserve(inputs.size());
  for (const std::string& input : inputs) tasks.push_back({input, helper_limits(cpu_time), {}});
  return run(std::move(tasks));
}

Message Helper::failure_in(const RunResult& run) const {
  const std::string name = printable(file);
  switch (run.ending) {
    case RunEnding::Crashed: return tr("{} crashed ({})", "{} 崩溃了（{}）", name, run.crash_code);
    case RunEnding::CpuLimit:
    case RunEnding::WallLimit: return tr("{} ran too long", "{} 运行超时", name);
    case RunEnding::MemoryLimit: return tr("{} used too much memory", "{} 使用的内存太多", name);
    case RunEnding::OutputLimit:
    case RunEnding::FileLimit:
      return tr("{} wrote more than {} MiB", "{} 的输出超过了 {} MiB", name,
                helper_limits({}).output_bytes >> 20);
    default: return tr("{} ended with exit code {}", "{} 的返回值是 {}", name, run.exit_code);
  }
}

RunLimits helper_limits(std::chrono::milliseconds cpu_time) {
  return {.cpu_time = cpu_time,
          .wall_time = 2 * cpu_time + std::chrono::seconds(1),
          .memory_bytes = std::size_t{2} << 30,
          .output_bytes = std::size_t{64} << 20,
          .file_bytes = std::size_t{512} << 20};
}

std::string last_words_of(const RunResult& run) {
  std::string_view last;
  LineReader lines(run.errors);
  while (const auto line = lines.next()) {
    if (!line->empty() && !line->starts_with('\1')) last = *line;
  }
  return excerpt(last, 3 * kScreenWidth);
}

}  // namespace cirno
