// Builds what the user names with this machine's tools, in a temporary folder.
#pragma once

#include <future>
#include <optional>

#include "judge/compiler.h"
#include "native/compilation.h"

namespace cirno {

// Its executors must not outlive it.
class NativeCompiler final : public Compiler {
 public:
  explicit NativeCompiler(NativeOptions options) : options_(std::move(options)) {}

  Build build() override;
  std::unique_ptr<Executor> build_with_sanitizers() override;
  std::unique_ptr<Executor> build_forgiving() override;

 private:
  std::optional<NativeProgram> build_source(ProgramFacts& facts);
  std::unique_ptr<Executor> executor_for(NativeProgram program) const;

  NativeOptions options_;
  platform::TemporaryFolder scratch_;
  std::optional<Compilation> compilation_;
  std::future<std::optional<NativeProgram>> sanitized_;  // built while the games run
};

}  // namespace cirno
