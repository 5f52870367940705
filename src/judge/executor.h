// This header says how the loop has a program run, without knowing whether that takes processes or
// threads.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/message.h"
#include "judge/run.h"

namespace cirno {

// An executor or a compiler throws this when the user asks to stop.
struct Interrupted {};

class Executor {
 public:
  using Duration = std::chrono::milliseconds;

  struct Task {
    std::string input;
    RunLimits limits;
    std::function<bool(RunResult)> finish;  // returns true to skip all later tasks
    std::string environment{};              // NAME=value, if the run needs one
    std::vector<std::string> arguments{};
    std::map<std::string, std::string> files{};  // by name; the run finds them in its folder

    // Returns the value of its variable.
    std::string_view setting() const {
      return std::string_view(environment).substr(environment.find('=') + 1);
    }
  };

  // `task` and `finish` may be called from several threads, and `progress` from the caller's.
  struct Batch {
    std::size_t size = 0;
    std::function<Task(std::size_t number)> task;
    std::function<void(std::size_t done)> progress{};
    Duration time_allowed = Duration::max();
  };

  struct BatchResult {
    // Tasks that count, from the first. All before one that stops the batch do, and none after it,
    // so this does not depend on how many run at a time. Fewer if the time was not enough.
    std::size_t finished = 0;
    Duration time_taken{};
  };

  virtual ~Executor() = default;

  // Throws Error where the machine is at fault, and not the program. A task may run a batch of
  // another executor.
  virtual BatchResult run(const Batch& batch) = 0;

  // Runs the program once, with no input and under the usual limits. Throws Error if it did not
  // run.
  RunResult run_once() {
    std::optional<RunResult> result;
    const auto keep = [&](RunResult ended) { return result = std::move(ended), true; };
    run({.size = 1, .task = [&](std::size_t /*number*/) { return Task{"", {}, keep}; }});
    if (!result) throw Error(tr("the program was not run", "程序没有运行"));
    return std::move(*result);
  }

  // Lets the clock that the program sees move on.
  virtual void pause(Duration time) = 0;
};

}  // namespace cirno
