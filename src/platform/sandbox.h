// This code runs other people's programs where they can reach neither the user's files nor a
// network.
#pragma once

#include <memory>
#include <vector>

#include "platform/process.h"

namespace cirno::platform {

// Beside these, a sandbox shows only the system's programs, libraries and headers.
struct SandboxRules {
  std::filesystem::path writable{};
  std::vector<std::filesystem::path> readable{};
  std::vector<std::filesystem::path> tools{};   // shown with the libraries that lie beside them
  std::vector<std::filesystem::path> hidden{};  // folders, even if they are among the system's
  bool may_start_processes = false;
};

// A sandbox holds one program at a time. It is kept from run to run, since making one costs ten
// runs.
class Sandbox {
 public:
  virtual ~Sandbox() = default;

  // Works as run_process does, but the program gets none of Cirno's environment.
  virtual RunResult run(const Command& command, std::string_view input, const RunLimits& limits,
                        const std::atomic<bool>& cancelled) = 0;
};

// Throws Error, with the cause, where there can be none.
std::unique_ptr<Sandbox> make_sandbox(const SandboxRules& rules);

}  // namespace cirno::platform
