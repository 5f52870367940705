// Runs a program that the page has compiled, one game after another.
#pragma once

#include <emscripten/val.h>

#include <utility>

#include "judge/executor.h"

namespace cirno::web {

class PageExecutor final : public Executor {
 public:
  // A Program of src/toolchain/program.ts.
  explicit PageExecutor(emscripten::val program) : program_(std::move(program)) {}

  BatchResult run(const Batch& batch) override;
  void pause(Duration time) override;

 private:
  RunResult run_one(const Task& task) const;

  emscripten::val program_;
};

}  // namespace cirno::web
