#pragma once

#include <string_view>
#include <vector>

#include "cli/arguments.h"

namespace cirno::cli {

enum ExitCode : int { kDone = 0, kFoundWrong = 1, kCannotDo = 2, kInterrupted = 130 };

struct Option {
  enum class Count { Optional, Required, Many };

  std::string_view name;   // "--seed"; without a dash it is positional
  std::string_view value;  // "S"; empty for a flag or a positional
  Phrase help;
  Count count = Count::Optional;

  bool is_positional() const { return !name.starts_with('-'); }
  bool is_required() const { return count == Count::Required; }
  bool repeats() const { return count == Count::Many; }
};

struct Command {
  std::string_view name;
  Phrase summary;
  std::vector<Option> options;
  std::vector<std::string_view> examples;
  ExitCode (*run)(const Arguments&);

  // Returns words such as "cirno fix SOURCE".
  std::string usage() const;
};

Command run_command();
Command explain_command();
Command validate_command();
Command rules_command();
Command gen_command();
Command suite_command();
Command stress_command();
Command fix_command();
Command check_command();
Command grade_command();

// Returns each command, with the options that they all have.
std::vector<Command> all_commands();

}  // namespace cirno::cli
