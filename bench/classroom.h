// The programs in tests/class, and their faults. Its README has the format.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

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
};

struct ClassProgram {
  std::filesystem::path file;
  std::vector<ClassFault> faults;

  std::string source_with(const std::vector<const ClassFault*>& chosen) const;
};

std::vector<ClassProgram> read_class(const std::filesystem::path& folder);

}  // namespace cirno
