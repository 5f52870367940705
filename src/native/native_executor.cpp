#include "stress/runner.h"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "lab/compare.h"
#include "os/folders.h"
#include "os/platform.h"
#include "os/toolchain.h"
#include "text/log.h"

namespace cirno::stress {
namespace {

using namespace std::chrono_literals;

// Of what a program printed past the length of the log before it was stopped.
constexpr std::size_t kKeptExcess = 64 << 10;

Phrase crash_words(process::Crash crash) {
  switch (crash) {
    case process::Crash::BadAccess: return {"an access violation", "非法访问内存"};
    case process::Crash::StackOverflow: return {"a stack overflow", "栈溢出"};
    case process::Crash::Arithmetic:
      return {"an arithmetic error, such as division by zero", "算术错误，比如除以零"};
    case process::Crash::Abort:
      return {"an abort, such as a failed assert or an uncaught exception",
              "异常终止，比如 assert 失败或异常未被捕获"};
    case process::Crash::IllegalInstruction:
      return {"an illegal instruction, often from a missing return",
              "非法指令，常见原因是函数缺少 return"};
    default: return {"a fatal error", "致命错误"};
  }
}

// Of a run that did not end with exit code 0.
std::pair<Verdict, Message> failure_of(const process::Result& result,
                                       const process::Limits& limits) {
  const auto seconds = [](std::chrono::milliseconds time) {
    return std::chrono::duration<double>(time).count();
  };
  switch (result.ending) {
    case process::Ending::Crashed: {
      Message cause = tr("The program crashed with {} ({}).", "程序崩溃了：{}（{}）。",
                         crash_words(result.crash), result.crash_code);
      if (result.crash == process::Crash::StackOverflow) cause += os::toolchain().stack_advice;
      return {Verdict::RE, cause};
    }
    case process::Ending::CpuLimit:
      return {Verdict::TLE, tr("The program used more than {} s of CPU time.",
                               "程序的 CPU 时间超过了 {} 秒。", seconds(limits.cpu_time))};
    case process::Ending::WallLimit:
      return {Verdict::TLE, tr("The program was still asleep or waiting after {} s.",
                               "过了 {} 秒，程序仍在休眠或等待。", seconds(limits.wall_time))};
    case process::Ending::MemoryLimit:
      return {Verdict::MLE, tr("The program used more than {} MiB of memory.",
                               "程序使用的内存超过了 {} MiB。", limits.memory_bytes >> 20)};
    case process::Ending::OutputLimit:
      return {Verdict::OLE,
              tr("The program wrote far more than the log holds.", "程序的输出远远多于正确答案。")};
    default:
      return {Verdict::RE, tr("The program ended with exit code {}; the judge requires 0.",
                              "程序的返回值是 {}；评测时必须是 0。", result.exit_code)};
  }
}

// Hands out the games of a batch in order, and calls off those that no longer matter.
class Dispatcher {
 public:
  struct Worker {
    std::size_t number = 0;
    std::atomic<bool> cancelled = false;
  };

  Dispatcher(std::size_t games, std::size_t workers)
      : end_(games), workers_(workers), busy_(workers) {}

  std::vector<Worker>& workers() { return workers_; }

  void work(Worker& worker, const std::function<void()>& job) {
    std::unique_lock lock(mutex_);
    while (next_ < end_) {
      worker.number = next_++;
      lock.unlock();
      std::exception_ptr error;
      try {
        job();
      } catch (...) {
        error = std::current_exception();
        end_at(0);
      }
      lock.lock();
      if (!error_) error_ = error;
      ++done_;
    }
    --busy_;
    idle_.notify_one();
  }

  void end_at(std::size_t end) {
    const std::lock_guard lock(mutex_);
    end_ = std::min(end_, end);
    for (Worker& worker : workers_) {
      if (worker.number >= end_) worker.cancelled = true;
    }
  }

  // How many games are done, or nothing once all workers are.
  std::optional<std::size_t> wait_briefly() {
    std::unique_lock lock(mutex_);
    if (idle_.wait_for(lock, 25ms, [&] { return busy_ == 0; })) return std::nullopt;
    return done_;
  }

  // Ends the batch before the earliest game still running.
  void call_off() {
    std::unique_lock lock(mutex_);
    std::size_t end = end_;
    for (const Worker& worker : workers_) end = std::min(end, worker.number);
    lock.unlock();
    end_at(end);
  }

  std::size_t judged() const {
    if (error_) std::rethrow_exception(error_);
    return end_;
  }

 private:
  std::mutex mutex_;
  std::condition_variable idle_;
  std::size_t next_ = 0;
  std::size_t end_;
  std::size_t done_ = 0;
  std::vector<Worker> workers_;
  std::size_t busy_;
  std::exception_ptr error_;
};

}  // namespace

process::Limits limits_for(const Budget& budget, std::size_t expected_bytes) {
  return {.cpu_time = budget.cpu_time,
          .wall_time = 2 * budget.cpu_time + 1s,
          .memory_bytes = budget.memory_mib << 20,
          .output_bytes = 4 * expected_bytes + (1 << 20)};
}

std::optional<Trial> Runner::judge(const Game& game, const os::fs::path& folder,
                                   const std::atomic<bool>& cancelled) const {
  const std::string expected = log_text(game);
  const process::Limits limits = limits_for(budget_, expected.size());
  process::Command command = command_;
  command.directory = folder;
  process::Result result = run_program(command, input_text(game), limits, cancelled);

  std::error_code error;
  Trial trial{.output = std::move(result.output),
              .errors = std::move(result.errors),
              .wrote_files = !os::fs::is_empty(folder, error)};
  if (trial.wrote_files) {
    os::remove_tree(folder);
    os::create_folders(folder);
  }
  if (result.ending == process::Ending::Cancelled) return std::nullopt;
  trial.wrong_line = first_difference(expected, trial.output).value_or(0);
  if (succeeded(result)) {
    trial.verdict = trial.wrong_line == 0 ? Verdict::AC : Verdict::WA;
  } else {
    trial.waited = result.ending == process::Ending::WallLimit;
    std::tie(trial.verdict, trial.cause) = failure_of(result, limits);
    trial.output = trial.output.substr(0, expected.size() + kKeptExcess);
  }
  return trial;
}

std::size_t Runner::run(const Batch& batch) const {
  if (Clock::now() > batch.deadline) return 0;
  Dispatcher dispatcher(batch.size, std::min<std::size_t>(jobs_, batch.size));
  std::vector<std::jthread> threads;
  for (Dispatcher::Worker& worker : dispatcher.workers()) {
    threads.emplace_back(
        [&, folder = scratch_ / fmt::format("job-{}", threads.size()), ready = false]() mutable {
          dispatcher.work(worker, [&] {
            if (!std::exchange(ready, true)) os::create_folders(folder);
            Game game = batch.game(worker.number);
            std::optional<Trial> trial = judge(game, folder, worker.cancelled);
            if (trial && batch.visit(worker.number, std::move(game), std::move(*trial)))
              dispatcher.end_at(worker.number + 1);
          });
        });
  }
  while (const std::optional<std::size_t> done = dispatcher.wait_briefly()) {
    if (os::interrupted() || Clock::now() > batch.deadline) dispatcher.call_off();
    if (batch.progress) batch.progress(*done);
  }
  threads.clear();
  os::throw_if_interrupted();
  return dispatcher.judged();
}

Tester Runner::tester(Clock::duration allowance) const {
  return [this, allowance](std::span<const Game> games, const StopAt& stop) mutable {
    const Clock::time_point deadline = Clock::now() + allowance;
    std::vector<Trial> trials(games.size());
    trials.resize(
        run({.size = games.size(),
             .game = [&](std::size_t number) { return games[number]; },
             .visit = [&](std::size_t number, const Game& /*game*/,
                          Trial trial) { return stop(trials[number] = std::move(trial)); },
             .deadline = deadline}));
    allowance = deadline - Clock::now();
    return trials;
  };
}

}  // namespace cirno::stress
