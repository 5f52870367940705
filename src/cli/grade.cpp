#include "cli/common.h"
#include "cli/grade_delivery.h"
#include "cli/progress_line.h"
#include "cli/testing_options.h"
#include "grade/terms.h"
#include "homework/grading.h"
#include "homework/marks_file.h"
#include "homework/roster.h"
#include "p7506/explain/data_gaps.h"
#include "p7506/formats/judge_layout.h"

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
  for (const std::string& name : values_of(arguments, {"PATH", "--data", "--update"}))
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

// All students get the same ones, so the generator and the trusted program run only once.
std::vector<CaseSource> generated_cases(const Problem& problem, std::uint64_t seed,
                                        Sheet& remarks) {
  constexpr std::size_t kCases = 300;
  constexpr std::size_t kMostBytes = std::size_t{256} << 20;
  const std::unique_ptr<Series> series = problem.series(seed);
  std::vector<CaseSource> cases;
  for (std::size_t bytes = 0; cases.size() < kCases && bytes < kMostBytes;) {
    for (CaseSource& source : series->next(kCases - cases.size())) {
      const Case test = source();
      if (test.origin == Origin::Exam) continue;
      bytes += test.input.size() + test.expected.size();
      cases.push_back(std::move(source));
    }
  }
  remarks.say(tr("Each program with full marks also got {} generated cases, which give no points.",
                 "得满分的程序还测了 {} 组生成的数据，这些数据不计分。", cases.size()));
  remarks.append(series->summary().remarks);
  return cases;
}

Roster roster_for(const Arguments& arguments, std::span<const Student> known) {
  if (!arguments.has("PATH") && arguments.has("--update")) return {};
  if (!arguments.has("PATH"))
    throw Error(tr("PATH is missing; name the class's folder or zip, as in: cirno grade class",
                   "缺少参数 PATH；请给出全班的文件夹或 zip，比如：cirno grade class"));
  Roster roster =
      find_students({values_of(arguments, {"PATH"}), task_of(arguments),
                     values_of(arguments, {"--data", "--out", "--update", "--std", "--brute",
                                           "--gen", "--checker", "--validator"}),
                     known, std::string(kContestTask)});
  std::ranges::for_each(roster.notices, warnings_in(arguments.language));
  return roster;
}

void check_options(const Arguments& arguments) {
  if (arguments.text("--csv") == "-" && arguments.has(kJson.name))
    throw Error(tr("--json and --csv - cannot share standard output",
                   "--json 和 --csv - 不能同时使用标准输出"));
  if (arguments.has("--out") && arguments.has("--update"))
    throw Error(tr("--update writes into its own folder, so leave out --out",
                   "--update 会写回原来的文件夹，不需要再加 --out"));
  if (!values_of(arguments, {"--std", "--brute", "--gen"}).empty() && !arguments.has("--data"))
    throw Error(tr("marks come from a folder of tests, so --std and --gen need --data here",
                   "评分要用固定的测试点，所以 --std 和 --gen 需要和 --data 一起使用"));
}

// A table that lies among the reports is one of them.
Arguments arguments_of_update(const Arguments& typed, const ClassRecord& earlier) {
  const std::string folder = *typed.text("--update");
  Arguments arguments = with_remembered_options(typed, earlier, folder);
  if (!typed.has("--csv") && earlier.csv.starts_with(earlier.folder + '/'))
    arguments.values["--csv"] = {folder + earlier.csv.substr(earlier.folder.size())};
  return arguments;
}

GradedClass class_of(Roster roster, const ChosenProblem& chosen, const Arguments& arguments) {
  const std::uint64_t seed = seed_of(arguments);
  return {.exam = exam_for(chosen, seed),
          .data = arguments.text("--data").value_or(""),
          .seed = seed,
          .had_sandbox = !arguments.has("--no-sandbox"),
          .students = std::move(roster.students),
          .skipped = std::move(roster.skipped),
          .folder = arguments.text(arguments.has("--update") ? "--update" : "--out").value_or(""),
          .opening = arguments.has("--gen") && chosen.is_p7506 ? Message()
                                                               : chosen.problem->facts().opening,
          .terms = chosen.is_p7506 ? all_terms() : general_terms()};
}

// The folder is tried now, and not after the grading.
std::unique_ptr<Reports> reports_for(GradedClass& graded, std::optional<EarlierRun> earlier,
                                     const ChosenProblem& chosen, const Arguments& arguments) {
  ClassRecord record = record_of_exam(arguments, chosen, graded);
  if (earlier) {
    require_same_exam(earlier->record, record, graded);
    if (!arguments.has("--lang")) record.language = earlier->record.language;
    graded.students =
        students_due(earlier->record.students, std::move(graded.students), arguments.all("PATH"));
  }

  auto reports = std::make_unique<Reports>(std::move(earlier), std::move(record),
                                           platform::to_path(graded.folder));
  if (reports->folder.warning()) warnings_in(arguments.language)(*reports->folder.warning());
  reports->hand_back.emplace(reports->folder, graded.students, chosen.replay,
                             TextStyle{reports->record.language, false, platform::from_local_text});
  return reports;
}

ExitCode grade(const Arguments& typed) {
  platform::prepare_for_processes();
  std::optional<EarlierRun> earlier;
  if (const auto folder = typed.text("--update")) earlier = read_earlier_run(*folder);
  const Arguments arguments = earlier ? arguments_of_update(typed, earlier->record) : typed;
  check_options(arguments);
  Roster roster = roster_for(arguments, earlier ? std::span<const Student>(earlier->record.students)
                                                : std::span<const Student>());

  const std::optional<platform::SandboxRules> sandbox = sandbox_for(arguments);
  const ChosenProblem chosen(arguments, sandbox);
  // A checker that does not compile must throw now, and not become the obstacle of every student.
  if (chosen.checker) chosen.checker.run({});
  GradedClass graded = class_of(std::move(roster), chosen, arguments);
  const JudgeLimits limits = graded.exam.widest_limits();
  GradingOptions options{
      *chosen.problem,
      native_options_of("", arguments, limits),
      {.seed = graded.seed, .limits = limits, .locates = arguments.has("--lines")}};
  options.native.sandbox = sandbox;

  std::unique_ptr<Reports> reports;
  if (arguments.has("--out") || earlier) {
    reports = reports_for(graded, std::move(earlier), chosen, arguments);
    options.seeks_lines_to_teach = true;
    options.hand_back = [&](std::size_t number, const Report* report) {
      Student& student = graded.students[number];
      if (!reports->earlier || takes_a_row(student, reports->earlier->record.students))
        reports->hand_back->save(number, student, report);
    };
  }
  // The table may lie in the new folder.
  if (const auto csv = arguments.text("--csv")) check_marks_file(*csv, graded);
  // This takes a second, so it comes after the refusals.
  if (chosen.is_p7506 && chosen.exam_of_data) {
    DataGaps gaps = gaps_in(chosen.given, kWholeProblem);
    graded.on_data = std::move(gaps.text);
    graded.data_gaps = std::move(gaps.ids);
  }
  if (arguments.has("--gen")) {
    chosen.check_trusted_on_tests();
    options.stress.given = generated_cases(*chosen.problem, graded.seed, graded.on_data);
  }

  if (!graded.students.empty()) grade_with_progress(graded, std::move(options), arguments);
  return deliver(std::move(graded), reports.get(), arguments);
}

}  // namespace

Command grade_command() {
  return {
      "grade",
      {"Grade a class: a table of scores, and each student's faults.",
       "评测全班：给出成绩表，以及每位学生的错误。"},
      with_trusted_options(
          {{"PATH",
            "",
            {"a source, or a folder or zip with a source, a folder or a zip for each student",
             "源文件，或者全班的文件夹或 zip（每位学生一个源文件、文件夹或 zip）"},
            Option::Count::Many},
           {"--data",
            "DIR",
            {"judge on your own .in and .out files, and not on Cirno's suite",
             "用你自己的 .in 和 .out 文件评测，而不是 Cirno 的测试数据"}},
           {"--task",
            "NAME",
            {"of several problems, take only this one's sources and tests",
             "有多道题时，只评测这道题的源文件和测试点"}},
           {"--csv",
            "FILE",
            {"also write the table for Excel", "同时写出可以用 Excel 打开的成绩表"}},
           {"--out",
            "DIR",
            {"a new or empty folder for the class's page and each student's report",
             "把全班的讲评网页和每位学生的报告写入这个新的或空的文件夹"}},
           {"--update",
            "DIR",
            {"add late or corrected work to that folder, or finish a stopped run",
             "把补交或改过的作业加入那个文件夹，或者接着完成中断的评测"}},
           {"--lines",
            "",
            {"also look for the faults' lines, which takes some seconds a student",
             "同时定位出错的代码行（每位学生要多花几秒）"}},
           {"--no-sandbox",
            "",
            {"run the programs with your own rights", "不使用沙箱，以你的权限运行学生的程序"}}}),
      {"cirno grade class", "cirno grade class.zip --csv marks.csv --out reports",
       "cirno grade late.cpp --update reports",
       "cirno grade contest --data contest --file-io card"},
      grade};
}

}  // namespace cirno::cli
