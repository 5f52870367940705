// This header turns the words of the command line into a command, and runs it.
#pragma once

#include <string>
#include <vector>

#include "cli/command.h"

namespace cirno::cli {

// Takes the language from --lang, or else from the user's locale. It is needed before parsing, for
// help and errors.
Language language_of(const std::vector<std::string>& words);

// Runs the command that the words name, or prints help or the version. Throws Error on bad usage.
ExitCode run_command_line(std::vector<std::string> words);

}  // namespace cirno::cli
