#pragma once

#include <memory>
#include <optional>

#include "judge/compiler.h"
#include "stress/options.h"
#include "stress/report.h"

namespace cirno {

// A session holds one build of a program while it is tested, and the report that grows meanwhile.
struct Session {
  Session(const Problem& problem, Compiler& compiler, Build build, StressOptions options,
          ProgressSink progress = {});

  Tester tester(const Budget& budget = {}) const {
    return {*program, problem, options.limits, budget};
  }
  // A failure on an exam is examined under the limits of its own case.
  void use_limits(const JudgeLimits& limits) { options.limits = report.plan.limits = limits; }
  void tell(Progress news) const;
  // It is built when first asked for, and is null where there are no sanitizers.
  Executor* sanitized_program();

  const Problem& problem;
  Compiler& compiler;
  StressOptions options;
  const std::unique_ptr<Executor> program;  // null if it does not compile
  const std::unique_ptr<Series> series;
  Report report;

 private:
  ProgressSink progress_;
  std::optional<std::unique_ptr<Executor>> sanitized_;
};

}  // namespace cirno
