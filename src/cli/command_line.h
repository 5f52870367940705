// This header turns the words of the command line into a command and its arguments.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"

namespace cirno::cli {

// Takes the language from --lang, or else from the user's locale. It is needed before parsing, for
// help and errors.
Language language_of(const std::vector<std::string>& words);

struct Invocation {
  Command command;
  Arguments arguments;
};

// Returns nothing when the words asked for help or the version, which it prints. Throws Error on
// bad usage.
std::optional<Invocation> parse_command_line(std::vector<std::string> words);

std::string short_help(Language language);

}  // namespace cirno::cli
