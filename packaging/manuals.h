#pragma once

#include <string>

#include "cli/command.h"

namespace cirno::cli {

std::string bash_completion(const std::vector<Command>& commands);
std::string zsh_completion(const std::vector<Command>& commands);
std::string man_page(const std::vector<Command>& commands, Language language);

}  // namespace cirno::cli
