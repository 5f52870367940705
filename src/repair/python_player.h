// A Python player is to Python what the program of a switchboard is to C++: the environment of a
// task chooses its edit. It plays many tasks in one interpreter, which is slow to start.
#pragma once

#include <atomic>
#include <memory>

#include "judge/executor.h"
#include "repair/patch.h"

namespace cirno {

class PythonPlayer final : public Executor {
 public:
  // `script` runs python/player.py on her source.
  PythonPlayer(std::unique_ptr<Executor> script, std::function<Patch(std::size_t edit)> patch_of,
               std::string file_io)
      : script_(std::move(script)), patch_of_(std::move(patch_of)), file_io_(std::move(file_io)) {}

  BatchResult run(const Batch& batch) override;
  void pause(Duration time) override { script_->pause(time); }

 private:
  // These are the tasks of one interpreter. It has finished those before `next`.
  struct Share {
    std::size_t next;
    std::size_t end;
  };

  Task task_for(std::span<const Task> tasks) const;
  // Returns a result for each task that it played, and one for the task that it died in.
  std::vector<RunResult> results_in(const RunResult& whole, std::span<const Task> tasks);

  std::unique_ptr<Executor> script_;
  std::function<Patch(std::size_t edit)> patch_of_;
  std::string file_io_;
  std::atomic<bool> loops_ = false;  // her own program was seen to
};

}  // namespace cirno
