// A job object holds a program and all its descendants, and ends them when Cirno ends.
#pragma once

#include "platform/usage.h"
#include "platform/windows/handle.h"

namespace cirno::platform {

class Job {
 public:
  explicit Job(const RunLimits& limits);

  HANDLE handle() const { return job_.get(); }

  // `waited` is the time since the last call.
  void measure(std::chrono::microseconds waited);

  // Kills whatever is left and waits for it, which completes the figures.
  void end(const Handle& program);

  const Usage& usage() const { return usage_; }

  // Counts the bytes written to files, pipes and devices alike. Wine does not count them.
  std::optional<std::uint64_t> written_bytes() const;

 private:
  std::vector<DWORD> member_ids() const;
  Handle open_member(DWORD id) const;
  std::chrono::microseconds accounted_cpu_time() const;

  Handle job_;
  Handle messages_;
  Usage usage_;
};

}  // namespace cirno::platform
