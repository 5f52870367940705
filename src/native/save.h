#pragma once

#include <functional>
#include <string>

#include "lab/trial.h"
#include "os/files.h"

namespace cirno::stress {

struct Saved {
  std::string input;
  std::string expected;
  std::string actual;
  std::string replay;  // the command, which is saved too
};

// Replaces only files that Cirno wrote and nobody has changed since; otherwise the names get a
// number. `replay` makes the command from the path of the input.
Saved save(const Failure& failure, const os::fs::path& folder,
           const std::function<std::string(const std::string& input)>& replay);

}  // namespace cirno::stress
