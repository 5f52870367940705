// Builds what the user names with this machine's tools, in a temporary folder.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/compiler.h"
#include "native/native_executor.h"

namespace cirno {

struct NativeOptions {
  std::string file;  // a C++ or C source, a Python file or an executable
  std::vector<std::string> compiler_flags{};
  std::size_t stack_bytes = 0;
  unsigned jobs = 1;
};

// Its executors must not outlive it.
class NativeCompiler final : public Compiler {
 public:
  explicit NativeCompiler(NativeOptions options) : options_(std::move(options)) {}

  Build build() override;
  std::unique_ptr<Executor> build_with_sanitizers() override;

 private:
  std::unique_ptr<Executor> executor_for(NativeProgram program) const;

  NativeOptions options_;
  platform::TemporaryFolder scratch_;
  std::optional<platform::Command> compile_;  // what built the source, without the output file
};

}  // namespace cirno
