#pragma once

#include <utility>

#include "judge/executor.h"

namespace cirno {

// This is the program as it would be without some fault: each result goes through a filter.
class FilteringExecutor final : public Executor {
 public:
  FilteringExecutor(Executor& program, std::function<void(RunResult&)> filter)
      : program_(program), filter_(std::move(filter)) {}

  BatchResult run(const Batch& batch) override {
    Batch wrapped = batch;
    wrapped.task = [&](std::size_t number) {
      Task task = batch.task(number);
      task.finish = [this, finish = std::move(task.finish)](RunResult result) {
        filter_(result);
        return finish(std::move(result));
      };
      return task;
    };
    return program_.run(wrapped);
  }
  void pause(Duration time) override { program_.pause(time); }

 private:
  Executor& program_;
  std::function<void(RunResult&)> filter_;
};

}  // namespace cirno
