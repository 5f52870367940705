#include "cli/testing_options.h"

#include <cmath>

#include "cli/common.h"
#include "cli/print_report.h"
#include "formats/valid_game.h"
#include "native/tools.h"

namespace cirno::cli {
namespace {

// A right program may fail on a game that breaks a promise, so such a game proves nothing.
Game load_valid_game(const std::string& file, Language language) {
  LoadedGame loaded = read_valid_game(platform::open_input(file), platform::input_name(file));
  if (loaded.warning) platform::print_notice(loaded.warning->in(language) + '\n');
  return std::move(loaded.game);
}

}  // namespace

std::vector<Option> with_testing_options(std::vector<Option> first) {
  first.insert(
      first.end(),
      {{"--tests", "N", {"how many games to try (default: 1000)", "测试多少组数据（默认 1000）"}},
       kSeed,
       kSubtask,
       {"--input",
        "FILE",
        {"try this game first; may be repeated", "先测试这份输入；可以指定多次"},
        Option::Count::Many},
       {"--jobs",
        "J",
        {"games at a time (default: one for each core)", "同时运行多少组（默认等于 CPU 核数）"}},
       {"--time-limit",
        "SECONDS",
        {"CPU time for one game (default: 1)", "每组数据的 CPU 时间限制，单位秒（默认 1）"}},
       {"--memory-limit",
        "MIB",
        {"memory for one game (default: 256)", "每组数据的内存限制，单位 MiB（默认 256）"}},
       {"--cxxflags",
        "FLAGS",
        {"more flags for the compiler", "额外的编译选项"},
        Option::Count::Many},
       kJson});
  return first;
}

StressOptions stress_options_of(const Arguments& arguments) {
  StressOptions options{.seed = seed_of(arguments), .subtask = subtask_of(arguments)};
  options.tests = arguments.number("--tests", 1, 1'000'000'000).value_or(options.tests);
  options.limits.memory_mib =
      arguments.number("--memory-limit", 1, 65'536).value_or(options.limits.memory_mib);
  if (const auto seconds = arguments.decimal("--time-limit", 0.01, 3'600)) {
    options.limits.cpu_time = std::chrono::milliseconds(std::lround(*seconds * 1000));
  }
  for (const std::string& file : arguments.all("--input"))
    options.own_games.push_back(load_valid_game(file, arguments.language));
  return options;
}

NativeOptions native_options_of(const std::string& file, const Arguments& arguments,
                                const JudgeLimits& limits) {
  NativeOptions options{.file = file, .stack_bytes = limits.memory_mib << 20};
  options.jobs = arguments.number("--jobs", 1, 256).value_or(platform::core_count());
  for (const std::string& flags : arguments.all("--cxxflags")) {
    for (std::string& flag : split_words(flags)) options.compiler_flags.push_back(std::move(flag));
  }
  return options;
}

}  // namespace cirno::cli
