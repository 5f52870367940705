// This code compiles a C++ or C source as Luogu does.
#pragma once

#include <future>
#include <optional>
#include <string>
#include <vector>

#include "judge/compiler.h"
#include "native/native_executor.h"
#include "native/native_options.h"

namespace cirno {

std::vector<std::string> sanitizer_flags();

class Compilation {
 public:
  // `bytes` are the file's. Throws Error if there is no compiler.
  Compilation(const NativeOptions& options, ProgramKind kind, std::string_view bytes,
              platform::fs::path scratch);

  // Tries each standard that Luogu offers, its default first. Notes in `facts` what the compiler
  // said: on failure, under the standard that the source comes nearest to.
  std::optional<NativeProgram> build(ProgramFacts& facts);

  // These follow a build that succeeded, and use its standard.
  std::optional<NativeProgram> build_with_sanitizers();
  std::optional<NativeProgram> build_forgiving() const;
  struct Draft {
    std::optional<NativeProgram> program;
    RunResult compiler_run;
  };
  Draft build_draft(std::string_view source, std::string_view helper, std::string_view confinement);
  // Returns object code. Throws Error if the compiler refuses.
  std::string build_confinement() const;
  // Compiles the source as a header, for the first attempt at a source and for its sanitized build,
  // as far as it can.
  void precompile(const platform::fs::path& folder) const;
  // Returns the user's file after the preprocessor, line for line.
  std::optional<std::string> preprocessed() const;

 private:
  struct Standard;
  struct Attempt;

  RunResult compile_to(const platform::Command& compile, const platform::fs::path& output) const;
  NativeProgram program_at(const platform::fs::path& path) const;
  platform::Command command_for(std::string_view year) const;
  std::optional<NativeProgram> sanitized(const platform::Command& plain,
                                         std::string_view name) const;
  Attempt attempt(const Standard& standard) const;
  std::vector<Attempt> attempt_others() const;

  bool is_also_cpp() const;
  platform::Command draft_command(std::string_view source, std::string_view confinement) const;

  const NativeOptions& options_;
  ProgramKind kind_;
  platform::fs::path scratch_;
  platform::Command compiler_;
  std::string source_;  // the path that the compiler gets: of a copy, if that will not do
  std::vector<std::string> arguments_;
  platform::Command succeeded_;  // without the output file
  std::size_t drafts_ = 0;
  platform::Command draft_command_;  // it names source_, where the draft's files are to go
  // This build starts beside the first attempt, on a core that would be idle, and is of use if that
  // succeeds.
  platform::Command sanitized_ahead_from_;
  std::future<std::optional<NativeProgram>> sanitized_ahead_;
};

}  // namespace cirno
