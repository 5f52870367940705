// How the loop gets a program to run from what the user gave it.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "judge/executor.h"

namespace cirno {

// What building a program showed.
struct ProgramFacts {
  std::string file{};    // as the user named it
  std::string source{};  // empty for an executable
  std::string compiler_output{};
  std::optional<std::string> standard_needed{};  // "c++17", if the judge's default would not do
  bool has_small_stack = false;                  // far smaller than on the judge
};

struct Build {
  std::unique_ptr<Executor> program;  // null if it does not compile
  ProgramFacts facts;
};

class Compiler {
 public:
  virtual ~Compiler() = default;

  // As the judge would. Throws Error where the machine is at fault, and not the source.
  virtual Build build() = 0;

  // After a build that succeeded. Null without a source or without sanitizers.
  virtual std::unique_ptr<Executor> build_with_sanitizers() = 0;
};

}  // namespace cirno
