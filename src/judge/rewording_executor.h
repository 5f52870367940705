#pragma once

#include <utility>

#include "formats/log_parser.h"
#include "judge/executor.h"

namespace cirno {

// The program as it would be with its format mended.
class RewordingExecutor final : public Executor {
 public:
  explicit RewordingExecutor(Executor& program) : program_(program) {}

  BatchResult run(const Batch& batch) override {
    Batch wrapped = batch;
    wrapped.task = [&](std::size_t number) {
      Task task = batch.task(number);
      task.finish = [finish = std::move(task.finish)](RunResult result) {
        result.output = reworded(result.output);
        return finish(std::move(result));
      };
      return task;
    };
    return program_.run(wrapped);
  }
  void pause(Duration time) override { program_.pause(time); }

 private:
  Executor& program_;
};

}  // namespace cirno
