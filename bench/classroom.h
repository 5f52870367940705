// The programs in tests/class, and their faults. Its README has the format.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "native/native_compiler.h"

namespace cirno {

struct ClassFault {
  struct Edit {
    std::size_t line;
    std::string old_text;
    std::string new_text;
  };

  std::string name;
  std::string misreading;  // empty if none describes it
  std::vector<Edit> edits;
  std::vector<std::size_t> lines{};  // where a teacher would point
};

struct ClassProgram {
  std::filesystem::path file;
  std::vector<ClassFault> faults;

  std::string source_with(const std::vector<const ClassFault*>& chosen) const;
};

// A source with some faults, in a folder of its own, and what builds it.
class FaultySource {
 public:
  FaultySource(const ClassProgram& program, const std::vector<const ClassFault*>& faults,
               unsigned jobs);

  NativeCompiler& compiler() { return compiler_; }

 private:
  platform::TemporaryFolder folder_;
  NativeCompiler compiler_;
};

// Reads a right program, and its faults from the file beside it.
ClassProgram read_program(const std::filesystem::path& file);
std::vector<ClassProgram> read_class(const std::filesystem::path& folder);

}  // namespace cirno
