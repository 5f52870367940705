#include "page_executor.h"

#include <algorithm>
#include <array>

#include "javascript.h"

namespace cirno::web {
namespace {

// Steps stand in for time, so that a report is the same on any machine. The allowance grows with
// the input, since a slow but right program takes about a thousand steps for each byte of it.
constexpr double kStepsAMillisecond = 100'000;
constexpr double kMoreForEachByte = 4;

struct Ending {
  std::string_view name;
  RunEnding ending;
  Crash crash = Crash::Other;
};

constexpr std::array<Ending, 12> kEndings = {{
    {"exit", RunEnding::Exited},
    {"steps", RunEnding::CpuLimit},
    {"sleep", RunEnding::WallLimit},
    {"memory", RunEnding::MemoryLimit},
    {"stack", RunEnding::MemoryLimit},
    {"output", RunEnding::OutputLimit},
    {"files", RunEnding::FileLimit},
    {"abort", RunEnding::Crashed, Crash::Abort},
    {"access", RunEnding::Crashed, Crash::BadAccess},
    {"arithmetic", RunEnding::Crashed, Crash::Arithmetic},
    {"unreachable", RunEnding::Crashed, Crash::IllegalInstruction},
    {"trap", RunEnding::Crashed},
}};

}  // namespace

RunResult PageExecutor::run_one(const Task& task) const {
  const RunLimits& limits = task.limits;
  val allowed = val::object();
  allowed.set("steps",
              static_cast<double>(limits.cpu_time.count()) *
                  (kStepsAMillisecond + kMoreForEachByte * static_cast<double>(task.input.size())));
  allowed.set("sleep", static_cast<double>(limits.wall_time.count()));
  allowed.set("output", limits.output_bytes);
  allowed.set("errors", limits.error_bytes);
  allowed.set("files", limits.file_bytes);
  val arguments = val::array();
  for (const std::string& word : task.arguments) arguments.call<void>("push", word);
  const val run =
      program_.call<val>("run", bytes_to_js(task.input), arguments, task.environment, allowed);
  const auto text = [&](const char* field) { return run[field].as<std::string>(); };

  const std::string name = text("ending");
  const auto known = std::find_if(kEndings.begin(), kEndings.end(),
                                  [&](const Ending& one) { return one.name == name; });
  if (known == kEndings.end()) {
    throw Error(tr(
        "The program throws an exception and may catch it, which this page cannot run. "
        "The command line can: cirno stress.",
        "程序抛出了异常，并且可能会捕获它；网页无法运行这样的程序。请改用命令行：cirno stress。"));
  }
  return {.ending = known->ending,
          .exit_code = run["exitCode"].as<int>(),
          .crash = known->crash,
          .crash_code = "WebAssembly",
          .output = text("output"),
          .errors = text("errors"),
          .cpu_time = std::chrono::microseconds(
              static_cast<std::int64_t>(1000 * run["steps"].as<double>() / kStepsAMillisecond)),
          .read_input = run["readInput"].as<bool>(),
          .filled_stack = name == "stack",
          .written_file = {text("fileName"), text("fileStart")}};
}

Executor::BatchResult PageExecutor::run(const Batch& batch) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  BatchResult result;
  for (bool stops = false;
       !stops && result.finished < batch.size && result.time_taken < batch.time_allowed;) {
    const Task task = batch.task(result.finished++);
    stops = task.finish(run_one(task));
    result.time_taken = std::chrono::round<Duration>(Clock::now() - start);
    if (batch.progress) batch.progress(result.finished);
  }
  return result;
}

void PageExecutor::pause(Duration time) {
  program_.call<void>("moveClock", static_cast<double>(time.count()));
}

}  // namespace cirno::web
