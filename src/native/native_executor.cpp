#include "native/native_executor.h"

#include <algorithm>
#include <future>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "native/program_files.h"
#include "native/tools.h"
#include "platform/folders.h"
#include "platform/system.h"

namespace cirno {
namespace {

using Clock = std::chrono::steady_clock;

// How soon Ctrl-C is noticed, and how often progress is told.
constexpr std::chrono::milliseconds kLookEvery{25};

// Hands out the cases of a batch in order, and calls off those that no longer matter.
class Dispatcher {
 public:
  struct Worker {
    std::size_t number = 0;
    std::atomic<bool> cancelled = false;
  };

  Dispatcher(std::size_t cases, std::size_t workers) : end_(cases), workers_(workers) {}

  std::vector<Worker>& workers() { return workers_; }

  void work(Worker& worker, const std::function<void()>& job) {
    try {
      for (; deal_to(worker); ++done_) job();
    } catch (...) {
      end_at(0);
      throw;
    }
  }

  void end_at(std::size_t end) {
    const std::lock_guard lock(mutex_);
    end_ = std::min(end_, end);
    for (Worker& worker : workers_) {
      if (worker.number >= end_) worker.cancelled = true;
    }
  }

  // Ends the batch before the earliest case still running.
  void call_off() {
    std::unique_lock lock(mutex_);
    std::size_t end = end_;
    for (const Worker& worker : workers_) end = std::min(end, worker.number);
    lock.unlock();
    end_at(end);
  }

  std::size_t done() const { return done_; }
  // It may be asked only once all workers have ended.
  std::size_t finished() const { return end_; }

 private:
  bool deal_to(Worker& worker) {
    const std::lock_guard lock(mutex_);
    if (next_ >= end_) return false;
    worker.number = next_++;
    return true;
  }

  std::mutex mutex_;
  std::size_t next_ = 0;
  std::size_t end_;
  std::atomic<std::size_t> done_ = 0;
  std::vector<Worker> workers_;
};

}  // namespace

NativeExecutor::Job NativeExecutor::borrow_job() {
  std::unique_lock lock(mutex_);
  if (!idle_jobs_.empty()) {
    Job job = std::move(idle_jobs_.back());
    idle_jobs_.pop_back();
    return job;
  }
  Job job{scratch_ / formatted("job-{}", jobs_made_++), nullptr};
  lock.unlock();
  platform::create_folders(job.folder);
  if (options_.sandbox) {
    job.sandbox = platform::make_sandbox({.writable = job.folder,
                                          .readable = {scratch_},
                                          .tools = {program_.tool},
                                          .hidden = options_.sandbox->hidden});
  }
  return job;
}

RunResult NativeExecutor::run_one(const Task& task, Job& job,
                                  const std::atomic<bool>& cancelled) const {
  platform::Command command = program_.command;
  command.directory = job.folder;
  command.owns_directory = true;
  command.is_confined = command.is_confined || !options_.confinement.empty();
  if (options_.file_io.empty()) command.environment.emplace_back("ONLINE_JUDGE=luogu");
  if (!task.environment.empty()) command.environment.push_back(task.environment);
  command.arguments.insert(command.arguments.end(), task.arguments.begin(), task.arguments.end());
  for (const auto& [name, bytes] : task.files) platform::create_file(job.folder / name, bytes);
  RunLimits limits = task.limits;
  limits.reserves_address_space = program_.has_sanitizers;
  return run_in_folder(job.folder, options_, task.input, limits,
                       [&](std::string_view input, const RunLimits& allowed) {
                         return run_program(command, input, allowed, cancelled, job.sandbox.get());
                       });
}

void NativeExecutor::pause(Duration time) {
  for (const auto end = Clock::now() + time; Clock::now() < end; platform::throw_if_interrupted())
    std::this_thread::sleep_for(kLookEvery);
}

Executor::BatchResult NativeExecutor::run(const Batch& batch) {
  if (batch.time_allowed <= Duration::zero()) return {};
  const auto elapsed = [start = Clock::now()] {
    return std::chrono::ceil<Duration>(Clock::now() - start);
  };
  Dispatcher dispatcher(batch.size, std::min<std::size_t>(options_.jobs, batch.size));
  const auto work = [&](Dispatcher::Worker& worker) {
    dispatcher.work(worker, [&] {
      const Task task = batch.task(worker.number);
      Job job = borrow_job();
      RunResult result = run_one(task, job, worker.cancelled);
      {
        const std::lock_guard lock(mutex_);
        idle_jobs_.push_back(std::move(job));
      }
      if (result.ending != RunEnding::Cancelled && task.finish(std::move(result)))
        dispatcher.end_at(worker.number + 1);
    });
  };
  std::vector<std::future<void>> threads;
  for (Dispatcher::Worker& worker : dispatcher.workers())
    threads.push_back(std::async(std::launch::async, work, std::ref(worker)));
  auto next_look = Clock::now() + kLookEvery;
  for (const std::future<void>& thread : threads) {
    while (thread.wait_until(next_look) == std::future_status::timeout) {
      if (platform::interrupted() || elapsed() > batch.time_allowed) dispatcher.call_off();
      if (batch.progress) batch.progress(dispatcher.done());
      next_look = Clock::now() + kLookEvery;
    }
  }
  platform::throw_if_interrupted();
  for (std::future<void>& thread : threads) thread.get();  // for its error
  return {dispatcher.finished(), elapsed()};
}

}  // namespace cirno
