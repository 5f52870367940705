#include <set>

#include "cli/common.h"
#include "cli/print_report.h"
#include "cli/progress_line.h"
#include "cli/testing_options.h"
#include "grade/class_data.h"
#include "grade/class_text.h"
#include "native/grading.h"
#include "native/hand_back.h"
#include "native/native_compiler.h"
#include "native/roster.h"
#include "platform/folders.h"

namespace cirno::cli {
namespace {

std::vector<std::string> values_of(const Arguments& arguments,
                                   std::initializer_list<std::string_view> names) {
  std::vector<std::string> values;
  for (const std::string_view name : names)
    values.insert(values.end(), arguments.all(name).begin(), arguments.all(name).end());
  return values;
}

std::optional<platform::SandboxRules> sandbox_for(const Arguments& arguments) {
  if (arguments.has("--no-sandbox")) {
    warnings_in(arguments.language)(tr("No sandbox: the students' programs run with your rights.",
                                       "没有使用沙箱：学生的程序将以你的权限运行。"));
    return std::nullopt;
  }
  try {
    platform::make_sandbox({.writable = platform::TemporaryFolder().path()});
  } catch (const Error& error) {
    throw Error(
        tr("{}. Without one, the students' programs can read and change your files. If you trust "
           "them, add --no-sandbox",
           "{}。没有沙箱时，学生的程序可以读写你的文件。如果你信任这些程序，请加上 --no-sandbox",
           error.message()));
  }
  platform::SandboxRules rules;
  for (const std::string& name : values_of(arguments, {"PATH", "--data"}))
    rules.hidden.push_back(platform::to_path(name));
  return rules;
}

std::optional<std::string> task_of(const Arguments& arguments) {
  std::optional<std::string> task = arguments.text("--task");
  if (!task || kind_of_program(*task) == ProgramKind::Executable) return task;
  return platform::to_utf8(platform::to_path(*task).stem());
}

Exam exam_for(const Arguments& arguments, std::uint64_t seed) {
  const std::optional<std::string> data = arguments.text("--data");
  Exam exam = data ? load_exam(*data, task_of(arguments), warnings_in(arguments.language))
                   : exam_of_suite(seed);
  for (ExamSubtask& subtask : exam.subtasks) {
    for (ExamCase& test : subtask.cases) test.limits = limits_of(arguments, test.limits);
  }
  if (!exam.file_io.empty() && !arguments.has("--file-io")) {
    platform::print_notice(
        wrapped(tr("Warning: the data's config asks for {0}.in and {0}.out, but programs are given "
                   "standard input and output. To judge as it says, add --file-io {0}.",
                   "注意：数据的配置要求读写 {0}.in 和 "
                   "{0}.out，而这次评测用的是标准输入输出。要按配置评测，请加上 --file-io {0}。",
                   excerpt(exam.file_io))
                    .in(arguments.language)));
  }
  return exam;
}

// Better now than after the grading.
void check_csv(const std::string& file, const Arguments& arguments) {
  if (file == "-" && arguments.has(kJson.name))
    throw Error(tr("--json and --csv - cannot share standard output",
                   "--json 和 --csv - 不能同时使用标准输出"));
  const platform::fs::path path = platform::to_path(file);
  const std::set<std::string> not_tables = {".in",   ".out", ".ans", ".yml",
                                            ".yaml", ".cdf", ".xls", ".xlsx"};
  if (kind_of_program(file) != ProgramKind::Executable ||
      not_tables.contains(platform::ending_of(path)))
    throw Error(tr("--csv needs a name such as marks.csv, and not '{}'",
                   "--csv 后面要写 marks.csv 这样的文件名，而不是 '{}'", printable(file)));
  const auto whole = [](const platform::fs::path& folder) {
    return platform::fs::absolute(folder / ".").lexically_normal();
  };
  const auto out = arguments.text("--out");
  if (!out || whole(path.parent_path()) != whole(platform::to_path(*out)))
    platform::check_can_write(path);
}

std::string progress_bar(std::size_t done, std::size_t all, Language language) {
  constexpr std::size_t kWidth = 30;
  return tr("[{}] {} of {} students", "[{}] 已评测 {} / {} 名学生",
            padded(std::string(kWidth * done / all, '#'), kWidth), done, all)
      .in(language);
}

void grade_with_progress(GradedClass& graded, GradingOptions options, const Arguments& arguments) {
  ProgressLine line;
  options.progress = [&](std::size_t done) {
    line.show(progress_bar(done, graded.students.size(), arguments.language));
  };
  options.progress(0);
  const std::optional<std::string> out = arguments.text("--out");
  if (!out) return grade_class(graded, options);
  platform::write_folder(platform::to_path(*out), [&](const platform::fs::path& draft) {
    const HandBack folders(
        draft, platform::to_path(*out), graded.students,
        repeated(arguments, {"--time-limit", "--memory-limit", "--cxxflags", "--file-io"}),
        {arguments.language, false, platform::from_local_text});
    options.hand_back = [&](std::size_t number, const Report* report) {
      folders.save(number, graded.students[number], report);
    };
    grade_class(graded, options);
  });
}

void warn_of_strays(std::vector<std::string> files, Language language) {
  constexpr std::size_t kMostNamed = 12;
  if (files.empty()) return;
  if (files.size() > kMostNamed) {
    files.resize(kMostNamed);
    files.emplace_back("...");
  }
  platform::print_notice(wrapped(
      tr("Ignored, as no source: {}", "不是源文件，已忽略：{}", printable(joined(files, ", ")))
          .in(language)));
}

ExitCode grade(const Arguments& arguments) {
  platform::prepare_for_processes();
  const Language language = arguments.language;
  const std::optional<std::string> csv = arguments.text("--csv");
  if (csv) check_csv(*csv, arguments);
  Roster roster = find_students({values_of(arguments, {"PATH"}), task_of(arguments),
                                 values_of(arguments, {"--data", "--out"})});
  const std::uint64_t seed = seed_of(arguments);
  GradedClass graded{exam_for(arguments, seed), arguments.text("--data").value_or(""), seed,
                     !arguments.has("--no-sandbox"), std::move(roster.students)};
  const JudgeLimits limits = graded.exam.widest_limits();
  GradingOptions options{native_options_of("", arguments, limits),
                         {.seed = seed, .limits = limits, .locates = arguments.has("--lines")}};
  options.native.sandbox = sandbox_for(arguments);
  warn_of_strays(std::move(roster.strays), language);
  grade_with_progress(graded, std::move(options), arguments);

  // The marks are printed first, so that they are not lost if Excel has the file locked.
  if (arguments.has(kJson.name)) {
    platform::print_data(class_json(graded));
  } else if (csv != "-") {
    platform::print(class_text(graded, language));
  }
  if (csv)
    platform::write_output(*csv, [&](const ByteSink& sink) { sink(class_csv(graded, language)); });
  return kDone;
}

}  // namespace

Command grade_command() {
  return {
      "grade",
      {"Grade a class: a table of scores, and each student's faults.",
       "评测全班：给出成绩表，以及每位学生的错误。"},
      with_running_options(
          {{"PATH",
            "",
            {"a source, or a folder with a source or a folder for each student",
             "源文件，或者班级的文件夹（每位学生一个源文件或一个文件夹）"},
            Option::Count::AtLeastOne},
           {"--data",
            "DIR",
            {"judge on your own .in and .out files, and not on Cirno's suite",
             "用你自己的 .in 和 .out 文件评测，而不是 Cirno 的测试数据"}},
           {"--task",
            "NAME",
            {"in a student's folder, take only the source of this name",
             "在学生的文件夹里，只评测这个名字的源文件"}},
           {"--csv",
            "FILE",
            {"also write the table for Excel", "同时写出可以用 Excel 打开的成绩表"}},
           {"--out",
            "DIR",
            {"a new or empty folder for each student's report and small games",
             "把每位学生的报告和出错数据写入这个新的或空的文件夹"}},
           {"--lines",
            "",
            {"also look for the faults' lines, which takes some seconds a student",
             "同时定位出错的代码行（每位学生要多花几秒）"}},
           {"--no-sandbox",
            "",
            {"run the programs with your own rights", "不使用沙箱，以你的权限运行学生的程序"}}}),
      {"cirno grade class", "cirno grade class --csv marks.csv --out reports",
       "cirno grade contest --data contest --file-io card"},
      grade};
}

}  // namespace cirno::cli
