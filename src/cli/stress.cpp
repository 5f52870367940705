#include <cmath>

#include "cli/common.h"
#include "cli/print_report.h"
#include "cli/progress_line.h"
#include "cli/watch.h"
#include "formats/valid_game.h"
#include "native/native_compiler.h"
#include "native/save.h"
#include "native/tools.h"
#include "report/fault_text.h"
#include "report/text_report.h"
#include "stress/stress.h"

namespace cirno::cli {
namespace {

// A right program may fail on a game that breaks a promise, so such a game proves nothing.
Game load_valid_game(const std::string& file, Language language) {
  LoadedGame loaded = read_valid_game(platform::open_input(file), platform::input_name(file));
  if (loaded.warning) platform::print_notice(loaded.warning->in(language) + '\n');
  return std::move(loaded.game);
}

StressOptions options_of(const Arguments& arguments) {
  StressOptions options{.seed = seed_of(arguments), .subtask = subtask_of(arguments)};
  options.quick = arguments.has("--quick");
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

NativeOptions native_options_of(const Arguments& arguments, const JudgeLimits& limits) {
  NativeOptions options{.file = *arguments.text("PROGRAM"), .stack_bytes = limits.memory_mib << 20};
  options.jobs = arguments.number("--jobs", 1, 256).value_or(platform::core_count());
  for (const std::string& flags : arguments.all("--cxxflags")) {
    for (std::string& flag : split_words(flags)) options.compiler_flags.push_back(std::move(flag));
  }
  return options;
}

std::string replay_command(const Arguments& arguments, const std::string& input) {
  const std::string program = *arguments.text("PROGRAM");
  std::string command =
      formatted("{} stress {} --input {} --tests 1", platform::own_command(),
                platform::shell_word(program.starts_with('-') ? "./" + program : program),
                platform::shell_word(input));
  for (const std::string_view option :
       {"--subtask", "--time-limit", "--memory-limit", "--cxxflags", "--out"}) {
    for (const std::string& value : arguments.all(option))
      command += formatted(" {} {}", option, platform::shell_word(value));
  }
  return command;
}

Report run_with_progress(const StressOptions& options, const Arguments& arguments) {
  NativeCompiler compiler(native_options_of(arguments, options.limits));
  ProgressLine line;
  return stress_test(compiler, options, [&](const Progress& progress) {
    if (progress.first_fault != nullptr)
      line.print_above(
          early_notice(*progress.first_fault, style_for(platform::kErrors, arguments)));
    line.show(describe(progress).in(arguments.language));
  });
}

platform::fs::path out_folder(const Arguments& arguments) {
  return platform::to_path(arguments.text("--out").value_or("cirno-failure"));
}

void save_faults(std::vector<Fault>& faults, const Arguments& arguments) {
  for (std::size_t i = 0; i < faults.size(); ++i) {
    SavedFiles& saved = faults[i].saved.emplace(
        save(faults[i].failure, folder_of_fault(out_folder(arguments), i + 1),
             [&](const std::string& input) { return replay_command(arguments, input); }));
    if (const auto& wrong = faults[i].wrong_line; wrong && wrong->move)
      saved.explain = formatted("{} explain {} --round {}", platform::own_command(),
                                platform::shell_word(saved.input), wrong->move->at.round);
  }
}

// Leaves the failures in `options`, to be tried first the next time.
ExitCode test_once(StressOptions& options, const Arguments& arguments) {
  Report report = run_with_progress(options, arguments);
  if (report.run->interrupted) platform::clear_interrupt();
  try {
    save_faults(report.faults, arguments);
  } catch (const Error&) {
    print_report(report, arguments);  // the finding is not lost with the files
    throw;
  }
  // A replay is of one fault, and leaves the others where they are.
  if (!report.faults.empty() && !options.is_replay())
    remove_faults_after(report.faults.size(), out_folder(arguments));
  if (report.verdict != Verdict::CE) options.earlier.clear();
  for (const Fault& fault : report.faults) options.earlier.push_back(fault.failure);
  return print_report(report, arguments);
}

ExitCode stress(const Arguments& arguments) {
  platform::prepare_for_processes();
  StressOptions options = options_of(arguments);
  const auto test = [&] { return test_once(options, arguments); };
  return arguments.has("--watch")
             ? at_each_save(*arguments.text("PROGRAM"), arguments.language, test)
             : test();
}

}  // namespace

Command stress_command() {
  return {
      "stress",
      {"Find each fault of your program, on a small game, and say why.",
       "对拍：找出程序的每一处错误，给出小数据并说明原因。"},
      {{"PROGRAM",
        "",
        {"a C++ or C source, a Python file or an executable",
         "C++ 或 C 源文件、Python 文件，或可执行文件"},
        Option::Count::Required},
       {"--tests", "N", {"how many games to try (default: 1000)", "测试多少组数据（默认 1000）"}},
       {"--quick", "", {"stop after the first fault, and give no score", "只找第一处错误，不评分"}},
       {"--watch", "", {"test again whenever the program is saved", "每次保存程序后自动重新对拍"}},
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
       {"--out",
        "DIR",
        {"where to save a failure (default: cirno-failure)",
         "出错数据的保存位置（默认 cirno-failure）"}},
       kJson},
      {"cirno stress my.cpp", "cirno stress my.cpp --watch",
       "cirno stress my.py --tests 200 --subtask 1",
       "cirno stress my.cpp --input P7506_3.in --cxxflags \"-std=c++17\""},
      stress};
}

}  // namespace cirno::cli
