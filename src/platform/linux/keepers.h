// The keeper of a run comes from the launcher, or from a sandbox.
#pragma once

#include "platform/linux/descriptor.h"
#include "platform/process.h"

namespace cirno::platform {

class Keepers {
 public:
  virtual ~Keepers() = default;

  // Returns the socket of a keeper that is free. Closing it ends the keeper; giving it back saves a
  // start.
  virtual OwnedDescriptor take_keeper() = 0;
  virtual void give_back(OwnedDescriptor keeper) = 0;

  // Returns what a program's environment starts from.
  virtual std::vector<std::string_view> environment() const = 0;
};

RunResult run_with(Keepers& keepers, const Command& command, std::string_view input,
                   const RunLimits& limits, const std::atomic<bool>& cancelled);

}  // namespace cirno::platform
