// Runs a program as processes, several at a time, each in a folder of its own.
#pragma once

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
  NativeExecutor(NativeProgram program, const NativeOptions& options, platform::fs::path scratch)
      : program_(std::move(program)),
        options_(options),
        scratch_(std::move(scratch)),
        jobs_(options.jobs) {}

  BatchResult run(const Batch& batch) override;
  void pause(Duration time) override;

 private:
  struct Job {
    platform::fs::path folder;
    std::unique_ptr<platform::Sandbox> sandbox;
  };

  Job& ready_job(std::size_t number);
  RunResult run_one(const Task& task, Job& job, const std::atomic<bool>& cancelled) const;

  NativeProgram program_;
  const NativeOptions& options_;
  platform::fs::path scratch_;
  std::vector<Job> jobs_;
};

}  // namespace cirno
