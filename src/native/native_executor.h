// Runs a program as processes, several at a time, each in a folder of its own.
#pragma once

#include "judge/executor.h"
#include "platform/files.h"
#include "platform/process.h"

namespace cirno {

struct NativeProgram {
  platform::Command command;
  bool has_sanitizers = false;
};

class NativeExecutor final : public Executor {
 public:
  NativeExecutor(NativeProgram program, unsigned jobs, platform::fs::path scratch)
      : program_(std::move(program)), jobs_(jobs), scratch_(std::move(scratch)) {}

  BatchResult run(const Batch& batch) override;
  void pause(Duration time) override;

 private:
  RunResult run_one(const Task& task, const platform::fs::path& folder,
                    const std::atomic<bool>& cancelled) const;

  NativeProgram program_;
  unsigned jobs_;
  platform::fs::path scratch_;
};

}  // namespace cirno
