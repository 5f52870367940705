#include "native/native_executor.h"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "native/tools.h"
#include "platform/folders.h"
#include "platform/system.h"

namespace cirno {
namespace {

using Clock = std::chrono::steady_clock;

// How soon Ctrl-C is noticed, and how often progress is told.
constexpr std::chrono::milliseconds kLookEvery{25};

WrittenFile largest_file_in(const platform::fs::path& folder) {
  constexpr std::size_t kKeptBytes = 64;
  std::error_code error;
  platform::fs::path largest;
  std::uintmax_t most = 0;
  for (platform::fs::directory_iterator file(folder, error), end; file != end;
       file.increment(error)) {
    // Opening a pipe would wait for ever.
    if (file->is_symlink(error) || !file->is_regular_file(error) || file->file_size(error) < most)
      continue;
    most = file->file_size(error);
    largest = file->path();
  }
  if (largest.empty()) return {};
  WrittenFile written{platform::to_utf8(largest.filename()), ""};
  try {
    written.start = read_up_to(platform::open_input(platform::to_utf8(largest)), kKeptBytes);
  } catch (const Error&) {
    // The program took away the right to read it.
  }
  return written;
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
    if (idle_.wait_for(lock, kLookEvery, [&] { return busy_ == 0; })) return std::nullopt;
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

  std::size_t finished() const {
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

RunResult NativeExecutor::run_one(const Task& task, const platform::fs::path& folder,
                                  const std::atomic<bool>& cancelled) const {
  platform::Command command = program_.command;
  command.directory = folder;
  command.owns_directory = true;
  command.environment.emplace_back("ONLINE_JUDGE=luogu");
  if (!task.environment.empty()) command.environment.push_back(task.environment);
  RunLimits limits = task.limits;
  limits.reserves_address_space = program_.has_sanitizers;
  RunResult result = run_program(command, task.input, limits, cancelled);
  std::error_code error;
  if (!platform::fs::is_empty(folder, error)) {
    result.written_file = largest_file_in(folder);
    platform::remove_tree(folder);
    platform::create_folders(folder);
  }
  return result;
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
  Dispatcher dispatcher(batch.size, std::min<std::size_t>(jobs_, batch.size));
  std::vector<std::jthread> threads;
  for (Dispatcher::Worker& worker : dispatcher.workers()) {
    threads.emplace_back(
        [&, folder = scratch_ / formatted("job-{}", threads.size()), ready = false]() mutable {
          dispatcher.work(worker, [&] {
            if (!std::exchange(ready, true)) platform::create_folders(folder);
            const Task task = batch.task(worker.number);
            RunResult result = run_one(task, folder, worker.cancelled);
            if (result.ending != RunEnding::Cancelled && task.finish(std::move(result)))
              dispatcher.end_at(worker.number + 1);
          });
        });
  }
  while (const std::optional<std::size_t> done = dispatcher.wait_briefly()) {
    if (platform::interrupted() || elapsed() > batch.time_allowed) dispatcher.call_off();
    if (batch.progress) batch.progress(*done);
  }
  threads.clear();
  platform::throw_if_interrupted();
  return {dispatcher.finished(), elapsed()};
}

}  // namespace cirno
