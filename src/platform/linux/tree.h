// A started program and all its descendants, seen from a subreaper that has no other children.
#pragma once

#include <sys/types.h>

#include "platform/usage.h"

namespace cirno::platform {

class Tree {
 public:
  Tree(pid_t program, const RunLimits& limits) : program_(program), limits_(limits) {}
  Tree(const Tree&) = delete;
  ~Tree() { end(); }

  // Also reaps the orphans that have ended.
  bool program_has_ended();

  // Call once a tick.
  void measure();

  // Kills and reaps whatever is left, which completes the figures.
  void end();

  const Usage& usage() const { return usage_; }
  std::uint64_t stack_bytes() const { return stack_bytes_; }
  int wait_status() const { return wait_status_.value(); }

 private:
  void reap(pid_t child);
  void record(const Usage& seen);

  pid_t program_;
  RunLimits limits_;
  std::optional<int> wait_status_;
  Usage reaped_;
  Usage usage_;
  std::uint64_t stack_bytes_ = 0;
};

}  // namespace cirno::platform
