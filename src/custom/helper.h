#pragma once

#include <string>
#include <vector>

#include "base/message.h"
#include "judge/executor.h"

namespace cirno {

// A helper is a program of the user's that Cirno relies on: her trusted program, generator,
// validator or checker. Its failures are never a verdict on the program under test.
struct Helper {
  std::string file{};  // as the user named it
  Executor* program = nullptr;

  explicit operator bool() const { return program != nullptr; }
  // Runs all the tasks, whose `finish` is not used. Throws Error if one did not run.
  std::vector<RunResult> run(std::vector<Executor::Task> tasks) const;
  // Runs it once on each input.
  std::vector<RunResult> run_on(const std::vector<std::string>& inputs,
                                std::chrono::milliseconds cpu_time) const;
  // Says how a run that did not succeed ended, as in "gen.cpp ran too long".
  Message failure_in(const RunResult& run) const;
};

// A helper gets more room than a judge would give.
RunLimits helper_limits(std::chrono::milliseconds cpu_time);

// Quotes the last line that a run wrote to standard error, where checkers and Python give a reason.
std::string last_words_of(const RunResult& run);

}  // namespace cirno
