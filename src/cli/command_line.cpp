#include "cli/command_line.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <utility>

#include "base/printable.h"
#include "platform/files.h"
#include "platform/system.h"

namespace cirno::cli {
namespace {

constexpr Option kLanguage = {"--lang", "en|zh", {"language of messages", "提示信息的语言"}};
constexpr Option kHelp = {"--help", "", {"show this help", "显示帮助"}};

Command with_common_options(Command command) {
  command.options.insert(command.options.end(), {kLanguage, kHelp});
  return command;
}

std::string help_row(std::string_view term, Phrase meaning, std::size_t width, Language language) {
  return wrapped(meaning.in(language), "  " + padded(std::string(term) + ' ', width));
}

std::string command_help(const Command& command, Language language) {
  std::string rows;
  for (const Option& option : command.options)
    rows += help_row(formatted("{} {}", option.name, option.value), option.help, 23, language);
  std::string text = wrapped(command.summary.in(language)) + '\n';
  text += tr("Usage: {} [OPTIONS]\n\n{}\nExamples:\n", "用法：{} [选项]\n\n{}\n示例：\n",
             command.usage(), rows)
              .in(language);
  for (const std::string_view example : command.examples) text += formatted("  {}\n", example);
  return text;
}

std::string short_help(Language language) {
  std::string commands;
  std::string examples;
  for (const Command& command : all_commands()) {
    commands += help_row(command.name, command.summary, 10, language);
    examples += formatted("  {}\n", command.examples.front());
  }
  return tr("Cirno {}: a stress tester for any problem, and a simulator for Luogu P7506\n\n"
            "Usage: cirno [COMMAND] [OPTIONS]\n\n{}\nExamples:\n{}\n"
            "'cirno COMMAND --help' has the options. '--lang zh' switches to Chinese.\n",
            "Cirno {}：通用的对拍工具，也是洛谷 P7506「琪露诺的算数游戏」的模拟器\n\n"
            "用法：cirno [命令] [选项]\n\n{}\n示例：\n{}\n"
            "各命令的选项见 'cirno 命令 --help'。'--lang en' 切换为英文。\n",
            CIRNO_VERSION, commands, examples)
      .in(language);
}

ExitCode answer_with(const std::string& text) {
  platform::print(text);
  return kDone;
}

// The first word that is not --lang or its value.
std::vector<std::string>::iterator first_word(std::vector<std::string>& words) {
  auto word = words.begin();
  while (word != words.end() && word->starts_with("--lang")) {
    word += *word == "--lang" && word + 1 != words.end() ? 2 : 1;
  }
  return word;
}

// Takes the command's name out of the words. Without one, they are for `run`.
Command take_command(std::vector<std::string>& words) {
  const auto word = first_word(words);
  if (word == words.end()) return with_common_options(run_command());
  std::string names;
  for (Command& command : all_commands()) {
    if (command.name == *word) {
      words.erase(word);
      return std::move(command);
    }
    names += (names.empty() ? "" : ", ") + std::string(command.name);
  }
  std::error_code error;
  if (word->find_first_of("./\\-") == word->npos &&
      !platform::fs::exists(platform::to_path(*word), error)) {
    throw Error(tr("'{}' is neither a command nor a file; the commands are {}",
                   "'{}' 既不是命令也不是文件；可用的命令有 {}", excerpt(*word), names));
  }
  return with_common_options(run_command());
}

void add_option(CLI::App& app, const Option& option, std::vector<std::string>& values) {
  const std::string name(option.name);
  if (!option.is_positional() && option.value.empty()) {
    app.add_flag_callback(name == "--help" ? "-h,--help" : name,
                          [&values] { values.emplace_back(); });
  } else if (option.repeats()) {
    // CLI11 would read a file named [1,2] as a list, so positionals come from its leftovers.
    if (!option.is_positional()) app.add_option(name, values)->allow_extra_args(false);
  } else {
    app.add_option_function<std::string>(name,
                                         [&values](const std::string& value) { values = {value}; })
        ->multi_option_policy(option.is_positional() ? CLI::MultiOptionPolicy::Throw
                                                     : CLI::MultiOptionPolicy::TakeLast);
  }
}

Error bad_usage(const Command& command, const Message& what) {
  return Error(tr("{}; see 'cirno {} --help'", "{}；用法见 'cirno {} --help'", what, command.name));
}

// CLI11 splits the words; the errors are worded here, to have them in both languages.
Arguments parse_arguments(const Command& command, std::vector<std::string> words) {
  Arguments arguments{language_of(words), {}};
  CLI::App app;
  app.set_help_flag();
  app.allow_extras()->allow_windows_style_options(false);
  for (const Option& option : command.options) {
    add_option(app, option, arguments.values[std::string(option.name)]);
  }
  const std::string last = words.empty() ? "" : words.back();
  std::reverse(words.begin(), words.end());
  try {
    app.parse(words);
  } catch (const CLI::ArgumentMismatch&) {
    throw bad_usage(command, tr("{} needs a value", "{} 后面缺少取值", excerpt(last)));
  } catch (const CLI::ParseError& error) {
    throw bad_usage(command, tr("{}", "参数有误（{}）", printable(error.what())));
  }
  const auto many = std::find_if(command.options.begin(), command.options.end(), [](auto& option) {
    return option.is_positional() && option.repeats();
  });
  bool options_ended = false;
  for (const std::string& extra : app.remaining()) {
    if (extra == "--" && !std::exchange(options_ended, true)) continue;
    if (many != command.options.end() &&
        (options_ended || extra == "-" || !extra.starts_with('-'))) {
      arguments.values[std::string(many->name)].push_back(extra);
      continue;
    }
    throw bad_usage(command,
                    extra.starts_with('-')
                        ? tr("there is no option '{}'", "没有 '{}' 这个选项", excerpt(extra))
                        : tr("'{}' is one argument too many", "多出了参数 '{}'", excerpt(extra)));
  }
  arguments.choice(kLanguage.name, {"en", "zh"});
  return arguments;
}

}  // namespace

std::string Command::usage() const {
  std::string text = formatted("cirno {}", name);
  for (const Option& option : options) {
    if (!option.is_positional()) continue;
    const std::string word = formatted("{}{}", option.name, option.repeats() ? "..." : "");
    text += option.is_required() ? " " + word : " [" + word + "]";
  }
  return text;
}

std::vector<Command> all_commands() {
  std::vector<Command> all = {stress_command(), fix_command(),     check_command(), grade_command(),
                              run_command(),    explain_command(), rules_command(), gen_command(),
                              suite_command(),  validate_command()};
  for (Command& command : all) command = with_common_options(std::move(command));
  return all;
}

Language language_of(const std::vector<std::string>& words) {
  Language language = platform::user_language();
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string word =
        words[i] == "--lang" && i + 1 < words.size() ? "--lang=" + words[i + 1] : words[i];
    if (word == "--lang=en") language = Language::English;
    if (word == "--lang=zh") language = Language::Chinese;
  }
  return language;
}

ExitCode run_command_line(std::vector<std::string> words) {
  if (words.empty() && platform::is_terminal(platform::kInput))
    return answer_with(short_help(language_of(words)));
  if (const auto word = first_word(words); word != words.end()) {
    if (*word == "--version") return answer_with("cirno " CIRNO_VERSION "\n");
    if (*word == "help" && word + 1 != words.end() && !word[1].starts_with('-')) {
      *word = std::exchange(word[1], "--help");
    } else if (*word == "--help" || *word == "-h" || *word == "help") {
      return answer_with(short_help(language_of(words)));
    }
  }
  const Command command = take_command(words);
  const Arguments arguments = parse_arguments(command, std::move(words));
  if (arguments.has(kHelp.name)) return answer_with(command_help(command, arguments.language));
  for (const Option& option : command.options) {
    if (option.is_required() && !arguments.has(option.name)) {
      throw bad_usage(command, tr("{} is missing", "缺少参数 {}", option.name));
    }
  }
  return command.run(arguments);
}

}  // namespace cirno::cli
