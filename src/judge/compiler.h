// This header says how the loop gets a program to run from what the user gave it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "base/message.h"
#include "judge/trial.h"

namespace cirno {

enum class ProgramKind : std::uint8_t { Cpp, C, Python, Executable };
enum class SourceEncoding : std::uint8_t { Utf8, Utf16, Other };

// This says what building a program showed.
struct ProgramFacts {
  std::string file{};  // as the user named it
  ProgramKind kind = ProgramKind::Executable;
  SourceEncoding encoding = SourceEncoding::Utf8;
  std::string bytes{};   // as they are in the file
  std::string source{};  // in UTF-8 where that could be had
  // This is the source, line for line, without comments, the text of strings, and what #if leaves
  // out.
  std::string live_code{};
  std::string compiler_output{};
  std::optional<std::string> standard_needed{};  // "c++17", if the judge's default would not do
  std::optional<std::size_t> stack_cap{};        // in bytes, if the judge allows more
  std::string file_io{};  // NAME, if it is to read NAME.in and write NAME.out
  bool may_read_clock = false;
  bool is_emulated = false;  // in a page, whose limits on time and memory are not the judge's

  bool can_judge(Verdict verdict) const {
    return !is_emulated || (verdict != Verdict::TLE && verdict != Verdict::MLE);
  }
};

struct Build {
  std::unique_ptr<Executor> program;  // null if it does not compile
  ProgramFacts facts;
};

struct DraftBuild {
  std::unique_ptr<Executor> program;  // null if it does not compile
  std::string errors;
  bool passed_a_limit = false;  // the compiler was stopped, for its time or its memory
};

// An edit can turn a harmless call into one that destroys a file. So every edited copy is confined
// to its own folder, and where that cannot be done, the compiler throws this and builds none.
struct CannotConfine : Error {
  using Error::Error;
};

class Compiler {
 public:
  virtual ~Compiler() = default;

  // Builds the program as the judge would. Throws Error where the machine is at fault, and not the
  // source.
  virtual Build build() = 0;

  // It may be called once, after a build that succeeded. It is null where there is no source, or no
  // sanitizer for it.
  virtual std::unique_ptr<Executor> build_with_sanitizers() = 0;

  // Makes a build that lets other faults show: a missing return does no harm in it, and a crash
  // loses no output. It is null without a source.
  virtual std::unique_ptr<Executor> build_forgiving() = 0;

  // After a build that succeeded, compiles two files in the place of hers, as quickly and as
  // leniently as can be, and confines them. For Python, `helper` is the script that runs, always on
  // the standard streams, and its first argument names a file that holds `source`.
  virtual DraftBuild build_draft(std::string_view source, std::string_view helper) = 0;

  // Returns a compiler of the same kind for an edited copy of her source, which it confines. Its
  // executors must not outlive it.
  virtual std::unique_ptr<Compiler> for_source(std::string bytes, bool needs_sanitizers) const = 0;

  // Returns such a compiler whose every build has sanitizers, drafts too. It is null if there is
  // none.
  virtual std::unique_ptr<Compiler> sanitizing(const std::string& /*bytes*/) const {
    return nullptr;
  }
};

}  // namespace cirno
