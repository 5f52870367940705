// A Python player is to Python what the program of a switchboard is to C++: the environment of a
// task chooses its edit. It plays many tasks in one interpreter, which is slow to start.
#pragma once

#include <atomic>
#include <memory>

#include "judge/relay.h"
#include "repair/patch.h"

namespace cirno {

class PythonPlayer final : public Relay {
 public:
  // `script` runs python/player.py on her source.
  PythonPlayer(std::unique_ptr<Executor> script, std::function<Patch(std::size_t edit)> patch_of,
               std::string file_io)
      : Relay(std::move(script)), patch_of_(std::move(patch_of)), file_io_(std::move(file_io)) {}

 private:
  std::size_t longest_leg(std::size_t batch_size) const override;
  Task together(Leg tasks) const override;
  // Returns a result for each task that it played, and one for the task that it died in.
  std::vector<RunResult> results_in(RunResult whole, Leg tasks) override;

  std::function<Patch(std::size_t edit)> patch_of_;
  std::string file_io_;
  std::atomic<bool> loops_ = false;  // her own program was seen to
};

}  // namespace cirno
