#include <exception>

#include "cli/common.h"
#include "cli/print_report.h"
#include "cli/progress_line.h"
#include "cli/testing_options.h"
#include "grade/class_data.h"
#include "grade/class_text.h"
#include "native/grading.h"
#include "native/hand_back.h"
#include "native/marks_file.h"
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

Exam exam_for(const ChosenProblem& chosen, std::uint64_t seed) {
  if (chosen.exam_of_data) return *chosen.exam_of_data;
  Exam exam = chosen.problem->exam(seed);
  for (ExamSubtask& subtask : exam.subtasks) {
    for (ExamCase& test : subtask.cases) test.limits = chosen.limits;
  }
  return exam;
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
  grade_class(graded, options);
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

Message who_is_left(const GradedClass& graded) {
  std::vector<std::string> names;
  for (const Student& student : graded.students) {
    if (!student.marks && is_cut_short(student)) names.push_back(printable(student.name));
  }
  if (names.empty())
    return tr("Interrupted, but no marks are missing.", "评测被中断，但成绩都已得出。");
  Message text = tr("Interrupted. Left to grade: {}.", "评测被中断。还没有评测的学生：{}。",
                    Message(joined(names, ", "), joined(names, "、")));
  if (graded.data.empty())
    text += tr("For the same cases, add --seed {}.", "要使用同样的测试点，请加上 --seed {}。",
               graded.seed);
  return text;
}

// No step is skipped because another has failed. The files come first, since printing can block.
ExitCode deliver(GradedClass& graded, const std::optional<HandBack>& folders,
                 const Arguments& arguments) {
  const platform::Uninterrupted to_the_end;
  const Language language = arguments.language;
  const std::optional<std::string> csv = arguments.text("--csv");
  const bool was_interrupted = std::ranges::any_of(graded.students, is_cut_short);
  ExitCode code = was_interrupted                                           ? kInterrupted
                  : std::ranges::any_of(graded.students, checker_failed_on) ? kCannotDo
                                                                            : kDone;
  std::string notices = was_interrupted ? wrapped(who_is_left(graded).in(language)) : "";
  std::exception_ptr closed_pipe;
  const auto attempt = [&](const std::function<void()>& step) {
    try {
      step();
    } catch (const Error& error) {
      notices += "cirno: " + error.message().in(language) + '\n';
      code = kCannotDo;
    } catch (const platform::ClosedPipe&) {
      closed_pipe = std::current_exception();
    }
  };

  const auto has_marks = [](const Student& student) { return student.marks.has_value(); };
  if (was_interrupted && std::ranges::none_of(graded.students, has_marks)) {
    std::ranges::for_each(graded.students, forget_files);
    if (folders || csv.value_or("-") != "-")
      notices += tr("No file was written.\n", "没有写入任何文件。\n").in(language);
  } else {
    if (folders) attempt([&] { folders->publish(graded.students); });
    if (csv && csv != "-") {
      attempt([&] {
        if (const auto kept = save_marks(*csv, class_csv(graded, language)))
          notices += wrapped(kept->in(language));
      });
    }
  }
  attempt([&] {
    if (arguments.has(kJson.name)) return platform::print_data(class_json(graded));
    csv == "-" ? platform::print_data(class_csv(graded, language))
               : platform::print(class_text(graded, language));
  });
  platform::print_notice(notices);
  if (closed_pipe && code == kDone) std::rethrow_exception(closed_pipe);
  return code;
}

ExitCode grade(const Arguments& arguments) {
  platform::prepare_for_processes();
  const Language language = arguments.language;
  const std::optional<std::string> csv = arguments.text("--csv");
  if (csv == "-" && arguments.has(kJson.name))
    throw Error(tr("--json and --csv - cannot share standard output",
                   "--json 和 --csv - 不能同时使用标准输出"));
  Roster roster = find_students({values_of(arguments, {"PATH"}), task_of(arguments),
                                 values_of(arguments, {"--data", "--out"})});
  const std::uint64_t seed = seed_of(arguments);
  const std::optional<platform::SandboxRules> sandbox = sandbox_for(arguments);
  const ChosenProblem chosen(arguments, sandbox);
  GradedClass graded{exam_for(chosen, seed),
                     arguments.text("--data").value_or(""),
                     seed,
                     !arguments.has("--no-sandbox"),
                     std::move(roster.students),
                     chosen.problem->facts().opening};
  const JudgeLimits limits = graded.exam.widest_limits();
  GradingOptions options{*chosen.problem,
                         native_options_of("", arguments, limits),
                         {.seed = seed, .limits = limits, .locates = arguments.has("--lines")}};
  options.native.sandbox = sandbox;

  // The targets are tried now, and not after the grading. The table may lie in the new folder.
  std::optional<platform::NewFolder> out;
  std::optional<HandBack> folders;
  if (const std::optional<std::string> name = arguments.text("--out")) {
    out.emplace(platform::to_path(*name));
    if (out->warning()) warnings_in(language)(*out->warning());
    folders.emplace(*out, graded.students, chosen.replay,
                    TextStyle{language, false, platform::from_local_text});
    options.hand_back = [&](std::size_t number, const Report* report) {
      folders->save(number, graded.students[number], report);
    };
  }
  if (csv) check_marks_file(*csv, graded);

  warn_of_strays(std::move(roster.strays), language);
  grade_with_progress(graded, std::move(options), arguments);
  return deliver(graded, folders, arguments);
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
            {"a new or empty folder for each student's report and small inputs",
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
