// This code runs a program as processes, several at a time, each in a folder of its own.
#pragma once

#include <mutex>

#include "judge/executor.h"
#include "native/native_options.h"
#include "platform/files.h"
#include "platform/process.h"

namespace cirno {

struct NativeProgram {
  platform::Command command;
  bool has_sanitizers = false;
  platform::fs::path tool{};  // its compiler or interpreter, whose libraries it may need
};

class NativeExecutor final : public Executor {
 public:
  NativeExecutor(NativeProgram program, NativeOptions options, platform::fs::path scratch)
      : program_(std::move(program)), options_(std::move(options)), scratch_(std::move(scratch)) {}

  BatchResult run(const Batch& batch) override;
  void pause(Duration time) override;

 private:
  struct Job {
    platform::fs::path folder;
    std::unique_ptr<platform::Sandbox> sandbox;
  };

  // Several batches may run at once, so each run borrows a job that no other is using.
  Job borrow_job();
  RunResult run_one(const Task& task, Job& job, const std::atomic<bool>& cancelled) const;

  NativeProgram program_;
  NativeOptions options_;
  platform::fs::path scratch_;
  std::mutex mutex_;
  std::vector<Job> idle_jobs_;
  std::size_t jobs_made_ = 0;
};

}  // namespace cirno
