#include "stress/stress.h"
#include "cli/common.h"
#include "cli/progress_line.h"
#include "cli/testing_options.h"
#include "cli/watch.h"
#include "native/native_compiler.h"
#include "native/save.h"
#include "report/fault_text.h"
#include "report/json_report.h"
#include "report/text_report.h"

namespace cirno::cli {
namespace {

ReplayWords replay_words(const ChosenProblem& chosen, const Arguments& arguments) {
  ReplayWords words = chosen.replay;
  words.cirno = platform::own_command();
  words.program = *arguments.text("PROGRAM");
  words.options += repeated(arguments, {"--out"});
  return words;
}

Report run_with_progress(const Problem& problem, const StressOptions& options,
                         const Arguments& arguments) {
  NativeCompiler compiler(native_options_of(*arguments.text("PROGRAM"), arguments, options.limits));
  ProgressLine line;
  return stress_test(problem, compiler, options, [&](const Progress& progress) {
    if (progress.has_first_fault) {
      Sheet notice;
      add_early_notice(notice, *progress.report);
      line.print_above(terminal_text(notice, style_for(platform::kErrors, arguments)) + '\n');
    }
    line.show(describe(progress).in(arguments.language));
  });
}

platform::fs::path out_folder(const Arguments& arguments) {
  return platform::to_path(arguments.text("--out").value_or("cirno-failure"));
}

// The replay of a further fault must leave the first one's files alone.
platform::fs::path folder_of_replay(const Arguments& arguments) {
  const platform::fs::path own = platform::to_path(arguments.all("--input").front()).parent_path();
  std::error_code absent;
  const bool is_further = platform::to_utf8(own.filename()).starts_with("fault-") &&
                          platform::fs::equivalent(own / "..", out_folder(arguments), absent);
  return is_further ? own : out_folder(arguments);
}

void print_report(const Report& report, const Arguments& arguments) {
  if (arguments.has(kJson.name)) return platform::print_data(json_report(report));
  platform::print(text_report(report, style_for(platform::kOutput, arguments)));
}

// Leaves the failures in `options`, to be tried first the next time.
ExitCode test_once(const ChosenProblem& chosen, StressOptions& options,
                   const Arguments& arguments) {
  Report report = run_with_progress(*chosen.problem, options, arguments);
  if (report.interrupted) platform::clear_interrupt();
  try {
    save_faults(report,
                options.is_replay() && arguments.has("--input") ? folder_of_replay(arguments)
                                                                : out_folder(arguments),
                replay_words(chosen, arguments));
  } catch (const Error&) {
    print_report(report, arguments);  // the finding is not lost with the files
    throw;
  }
  // A replay is of one fault, and leaves the others where they are.
  if (!report.faults.empty() && !options.is_replay())
    remove_faults_after(report.faults.size(), out_folder(arguments));
  if (report.verdict() != Verdict::CE) options.earlier.clear();
  for (const Fault& fault : report.faults) options.earlier.push_back(fault.failure);
  print_report(report, arguments);
  if (report.interrupted) return kInterrupted;
  return report.verdict() == Verdict::AC ? kDone : kFoundWrong;
}

ExitCode stress(const Arguments& arguments) {
  platform::prepare_for_processes();
  const ChosenProblem chosen(arguments);
  StressOptions options = stress_options_of(arguments, chosen);
  options.quick = arguments.has("--quick");
  options.locates = !arguments.has("--no-lines");
  const auto test = [&] { return test_once(chosen, options, arguments); };
  return arguments.has("--watch") ? at_each_save(native_options_of(*arguments.text("PROGRAM"),
                                                                   arguments, options.limits),
                                                 arguments.language, test)
                                  : test();
}

}  // namespace

Command stress_command() {
  return {"stress",
          {"Find each fault of your program, on a small input, and say why.",
           "对拍：找出程序的每一处错误，给出小数据并说明原因。"},
          with_testing_options(
              {{"PROGRAM",
                "",
                {"a C++ or C source, a Python file or an executable",
                 "C++ 或 C 源文件、Python 文件，或可执行文件"},
                Option::Count::Required},
               {"--quick",
                "",
                {"stop after the first fault, and give no score", "只找第一处错误，不评分"}},
               {"--no-lines",
                "",
                {"do not look for the faults' lines in the source", "不在源代码里寻找出错的行"}},
               {"--watch",
                "",
                {"test again whenever the program is saved", "每次保存程序后自动重新对拍"}},
               {"--out",
                "DIR",
                {"where to save a failure (default: cirno-failure)",
                 "出错数据的保存位置（默认 cirno-failure）"}}}),
          {"cirno stress my.cpp", "cirno stress my.cpp --std brute.cpp --gen gen.cpp",
           "cirno stress my.cpp --watch", "cirno stress my.py --tests 200 --subtask 1",
           "cirno stress my.cpp --input P7506_3.in --cxxflags \"-std=c++17\""},
          stress};
}

}  // namespace cirno::cli
