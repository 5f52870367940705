// This code reads what GCC or Clang printed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/message.h"
#include "source/source_text.h"

namespace cirno {

// Returns the lines of the errors that have a place in a source. A linker's errors have none.
std::vector<std::size_t> lines_with_errors(std::string_view compiler_output, std::string_view file);

// Leaves out the warnings, with their notes and quotes.
std::string blocking_errors(std::string_view compiler_output);

struct CompilerWarning {
  SourceLine where;
  std::string_view flag;  // "-Wreturn-type"
  Phrase meaning;
  bool is_guess = false;  // the compiler often says this of right programs
};

// Returns the few kinds that mean a real slip, in the user's own file.
std::vector<CompilerWarning> warnings_of_slips(const ProgramFacts& program);

}  // namespace cirno
