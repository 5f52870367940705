// This code builds what the user names with this machine's tools, in a temporary folder.
#pragma once

#include <mutex>
#include <optional>

#include "judge/compiler.h"
#include "native/compilation.h"

namespace cirno {

inline constexpr std::size_t kLongestSource = std::size_t{16} << 20;

// Tells the kind by the ending of its name.
ProgramKind kind_of_program(const std::string& file);

// Its executors must not outlive it.
class NativeCompiler final : public Compiler {
 public:
  explicit NativeCompiler(NativeOptions options) : options_(std::move(options)) {}

  Build build() override;
  std::unique_ptr<Executor> build_with_sanitizers() override;
  std::unique_ptr<Executor> build_forgiving() override;
  DraftBuild build_draft(std::string_view source, std::string_view helper) override;
  std::unique_ptr<Compiler> for_source(std::string bytes, bool needs_sanitizers) const override;
  std::unique_ptr<Compiler> sanitizing(const std::string& bytes) const override;

 private:
  NativeOptions options_for_copy(std::string bytes, bool needs_sanitizers) const;
  std::optional<NativeProgram> build_source(ProgramFacts& facts);
  std::unique_ptr<Executor> python_draft(std::string_view source, std::string_view helper);
  // Returns null for no program.
  std::unique_ptr<Executor> executor_for(std::optional<NativeProgram> program) const;
  // It is built when the first edited copy needs it.
  const std::string& confinement() const;

  NativeOptions options_;
  mutable std::mutex confinement_mutex_;
  mutable std::string confinement_ = options_.confinement;
  platform::TemporaryFolder scratch_;
  std::optional<Compilation> compilation_;
  platform::fs::path interpreter_;  // of a Python program
  std::size_t python_drafts_ = 0;
};

}  // namespace cirno
