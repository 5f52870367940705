#pragma once

#include <future>
#include <memory>

#include "judge/compiler.h"
#include "native/native_executor.h"

namespace cirno {

// A helper program is a trusted program, a generator, a validator or a checker on this machine. It
// is built beside the other programs, and its first run waits for that, and throws an Error that
// names it if it does not compile.
class HelperProgram final : public Executor {
 public:
  enum class Role : std::uint8_t { Trusted, SanitizedTrusted, Generator, Validator, Checker };

  // Only its runs use the sandbox of `options`, since its headers may lie in a folder that is
  // hidden.
  HelperProgram(NativeOptions options, Role role);

  BatchResult run(const Batch& batch) override;
  void pause(Duration /*time*/) override {}

  const ProgramFacts& facts() const { return facts_; }

 private:
  NativeProgram built();
  NativeProgram compiled();
  std::vector<std::string> tape_flags() const;

  NativeOptions options_;
  Role role_;
  ProgramFacts facts_;
  platform::TemporaryFolder scratch_;
  std::shared_future<std::unique_ptr<Executor>> executor_;
};

}  // namespace cirno
