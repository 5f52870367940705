#include "stress/fix.h"

#include "cli/common.h"
#include "cli/progress_line.h"
#include "cli/testing_options.h"
#include "native/native_compiler.h"
#include "native/patch_target.h"
#include "report/fix_report.h"
#include "report/json_report.h"
#include "report/text_report.h"

namespace cirno::cli {
namespace {

FixReport fix_with_progress(const std::string& file, const Arguments& arguments) {
  const ChosenProblem chosen(arguments);
  const StressOptions options = stress_options_of(arguments, chosen);
  NativeCompiler compiler(native_options_of(file, arguments, options.limits));
  ProgressLine line;
  return fix(*chosen.problem, compiler, options, [&](const Progress& progress) {
    line.show(describe(progress).in(arguments.language));
  });
}

void print_fix(const FixReport& report, const Arguments& arguments) {
  if (arguments.has(kJson.name))
    return platform::print_data(json_fix_report(report, platform::from_local_text));
  const TextStyle style = style_for(platform::kOutput, arguments);
  platform::print(fix_text(report, style));
  const PatchTarget target = patch_target(report.original.file, platform::fs::current_path());
  if (target.folder && !report.patch.empty()) {
    platform::print(tr("The file is outside this folder, so give the diff to: patch -p0 -d {}\n\n",
                       "源文件不在当前文件夹里，请把 diff 交给这条命令：patch -p0 -d {}\n\n",
                       printable(platform::shell_word(*target.folder)))
                        .in(style.language));
  }
  const std::string diff = unified_diff(target.name, report.original.bytes, report.patch);
  platform::is_terminal(platform::kOutput) ? platform::print(diff_for_terminal(diff, style))
                                           : platform::print_data(diff);
}

ExitCode fix_source(const Arguments& arguments) {
  platform::prepare_for_processes();
  const std::string file = *arguments.text("SOURCE");
  const std::optional<std::string> copy = arguments.text("-o");
  if (kind_of_program(file) == ProgramKind::Executable) {
    throw Error(
        tr("fix needs a C++, C or Python source (.cpp, .cc, .cxx, .c or .py), and '{}' is none; "
           "'cirno stress' "
           "can test it",
           "fix 只能修改 C++、C 或 Python 源文件（.cpp、.cc、.cxx、.c、.py），而 '{}' 不是；可以用 "
           "cirno stress "
           "测试它",
           printable(file)));
  }
  if (copy && (*copy == "-" || platform::is_same_file(file, *copy))) {
    throw Error(tr("-o needs the name of another file than '{}', which is never changed",
                   "-o 后面要写另一个文件的名字；'{}' 本身不会被修改", printable(file)));
  }
  // Better now than after the search.
  if (copy) platform::check_can_write(platform::to_path(*copy));
  const FixReport report = fix_with_progress(file, arguments);
  if (report.last.verdict() == Verdict::CE) {
    platform::print_notice(text_report(report.last, style_for(platform::kErrors, arguments)));
    throw Error(tr("fix needs a source that compiles", "源文件能通过编译之后，才能使用 fix"));
  }
  if (report.interrupted) platform::clear_interrupt();
  print_fix(report, arguments);
  if (copy && report.outcome != FixReport::Outcome::NotFound)
    platform::write_output(*copy, patched(report.original.bytes, report.patch));
  return report.interrupted ? kInterrupted : report.passes() ? kDone : kFoundWrong;
}

}  // namespace

Command fix_command() {
  return {"fix",
          {"Look for small edits that mend your program, test them, and show a diff.",
           "寻找能改对程序的小修改，经过测试后以 diff 给出。"},
          with_testing_options(
              {{"SOURCE",
                "",
                {"a C++, C or Python source; it is never changed",
                 "C++、C 或 Python 源文件；它本身不会被修改"},
                Option::Count::Required},
               {"-o", "OUT", {"write the edited copy to OUT", "把修改后的副本写入 OUT"}}}),
          {"cirno fix my.cpp", "cirno fix my.cpp -o mended.cpp",
           "cirno fix my.cpp --std brute.cpp --gen gen.cpp"},
          fix_source};
}

}  // namespace cirno::cli
