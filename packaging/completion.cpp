#include "base/strings.h"
#include "manuals.h"

namespace cirno::cli {
namespace {

std::string choices_of(const Option& option) {
  return contains(option.value, "|") ? replaced(option.value, "|", " ") : "";
}

bool takes_path(const Option& option) {
  return option.is_positional() || option.value == "FILE" || option.value == "OUT" ||
         option.value == "DIR";
}

std::string in_quotes(std::string_view text) { return "'" + replaced(text, "'", R"('\'')") + "'"; }

std::string zsh_argument(const Option& option) {
  const std::string repeats = option.repeats() ? "*" : "";
  const std::string choices = choices_of(option);
  const std::string action = takes_path(option) ? "_files"
                             : choices.empty()  ? " "
                                                : "(" + choices + ")";
  if (option.is_positional()) return in_quotes(formatted("{}:{}:{}", repeats, option.name, action));
  const std::string help = replaced(replaced(option.help.en, "[", "\\["), "]", "\\]");
  const std::string value = option.value.empty() ? "" : formatted(":{}:{}", option.value, action);
  return in_quotes(formatted("{}{}[{}]{}", repeats, option.name, help, value));
}

}  // namespace

std::string bash_completion(const std::vector<Command>& commands) {
  std::vector<std::string_view> names;
  std::string values;
  std::string options;
  for (const Command& command : commands) {
    names.push_back(command.name);
    std::vector<std::string_view> flags;
    for (const Option& option : command.options) {
      if (option.is_positional()) continue;
      flags.push_back(option.name);
      if (option.value.empty() || takes_path(option)) continue;
      values +=
          formatted("    '{} {}') words='{}' ;;\n", command.name, option.name, choices_of(option));
    }
    options += formatted("    '{} '*) [[ $2 == -* ]] || return 0; words='{}' ;;\n", command.name,
                         joined(flags, " "));
  }
  return formatted(R"(# shellcheck shell=bash
# With no reply, bash offers the names of files.
_cirno() {{
  local words='{}'
  ((COMP_CWORD == 1)) || case "${{COMP_WORDS[1]}} $3" in
{}{}    *) return 0 ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _cirno cirno
)",
                   joined(names, " "), values, options);
}

std::string zsh_completion(const std::vector<Command>& commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    names += formatted("    {}\n", in_quotes(formatted("{}:{}", command.name, command.summary.en)));
    cases += formatted("  {}) _arguments", command.name);
    for (const Option& option : command.options) cases += " \\\n    " + zsh_argument(option);
    cases += " ;;\n";
  }
  return formatted(R"(#compdef cirno
if ((CURRENT == 2)); then
  local -a subcommands=(
{}  )
  _describe command subcommands || _files
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}  *) _files ;;
esac
)",
                   names, cases);
}

}  // namespace cirno::cli
