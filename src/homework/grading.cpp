#include "homework/grading.h"

#include <algorithm>
#include <future>

#include "base/printable.h"
#include "base/strings.h"
#include "grade/common_mistakes.h"
#include "native/native_compiler.h"
#include "native/shared_header.h"
#include "platform/system.h"

namespace cirno {
namespace {

constexpr std::chrono::milliseconds kTellProgressEvery{100};

constexpr std::string_view kCheckerId = "checker-failed";

// A machine that cannot build or run anything must not give the whole class CE or RE.
void check_that_programs_work(NativeOptions options, ProgramKind kind) {
  options.file = kind == ProgramKind::C     ? "empty.c"
                 : kind == ProgramKind::Cpp ? "empty.cpp"
                                            : "empty.py";
  options.edited =
      kind == ProgramKind::Python ? "pass\n" : "#include <stdio.h>\nint main(void) { return 0; }\n";
  NativeCompiler compiler(options);
  const Build build = compiler.build();
  const RunResult run = build.program
                            ? build.program->run_once()
                            : RunResult{.exit_code = 1, .errors = build.facts.compiler_output};
  if (run.succeeded()) return;
  throw Error(tr("even an empty program does not work here, so nobody is graded: {}",
                 "连空程序都无法编译或运行，所以没有评测：{}",
                 excerpt(run.errors.substr(0, run.errors.find('\n')), 300)));
}

Obstacle interruption_of(const Student& student) {
  return {std::string(kInterruptedId),
          student.marks ? tr("interrupted: the marks are complete, but the faults were not told",
                             "评测被中断：成绩是完整的，但还没有分析出错的原因")
                        : tr("interrupted before the marks were known", "评测被中断，还没有成绩")};
}

Obstacle failure_of(const Student& student, const Message& cause) {
  // The signal may have reached the programs that Cirno had started.
  if (platform::interrupted()) return interruption_of(student);
  return {"error", student.marks
                       ? tr("the faults could not be told: {}", "没能分析出错的原因：{}", cause)
                       : cause};
}

Report grade_source(Student& student, const Exam& exam, const GradingOptions& options) {
  platform::throw_if_interrupted();
  NativeOptions native = options.native;
  // Her report names her file, and not the coach's folders.
  native.file = student.submission.file_name;
  native.edited = student.submission.bytes;
  NativeCompiler compiler(std::move(native));
  return grade_student(student, options.problem, compiler, exam, options.stress);
}

void grade_one(GradedClass& graded, std::size_t number, const GradingOptions& options) {
  Student& student = graded.students[number];
  std::optional<Report> report;
  try {
    if (!student.obstacle) report = grade_source(student, graded.exam, options);
  } catch (const Interrupted&) {
    student.obstacle = interruption_of(student);
  } catch (const CannotJudge& error) {
    student.obstacle = {std::string(kCheckerId), error.message()};
  } catch (const Error& error) {
    student.obstacle = failure_of(student, error.message());
  } catch (const std::exception& error) {
    student.obstacle = failure_of(student, tr("{}", "系统错误（{}）", printable(error.what())));
  }
  const bool is_left = !student.marks && is_cut_short(student);
  if (options.hand_back && !is_left) options.hand_back(number, report ? &*report : nullptr);
}

void in_parallel(std::size_t count, std::size_t workers,
                 const std::function<void(std::size_t)>& job,
                 const std::function<void(std::size_t done)>& progress) {
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> done = 0;
  const auto work = [&] {
    try {
      for (std::size_t number = 0; (number = next++) < count; ++done) job(number);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> running;
  while (running.size() < workers) running.push_back(std::async(std::launch::async, work));
  for (std::future<void>& worker : running) {
    while (worker.wait_for(kTellProgressEvery) != std::future_status::ready) progress(done);
    worker.get();
  }
}

// The commonest mistakes take turns, and each offers the students who have the fewest other faults.
std::vector<Student*> students_to_teach_from(std::vector<Student>& students) {
  constexpr std::size_t kMost = 4;
  std::vector<CommonMistake> mistakes = common_mistakes(students);
  std::vector<Student*> chosen;
  for (std::size_t turn = 0; turn < kMost; ++turn) {
    for (CommonMistake& mistake : mistakes) {
      const FaultLabel& fault = *mistake.faults.front();
      if (turn >= mistake.students.size() || !fault.code.empty() || fault.example.input.empty())
        continue;
      std::ranges::stable_sort(mistake.students, {},
                               [](const Student* one) { return one->faults.size(); });
      Student* const next = &students[mistake.students[turn] - students.data()];
      if (chosen.size() < kMost && !next->obstacle && std::ranges::count(chosen, next) == 0)
        chosen.push_back(next);
    }
  }
  return chosen;
}

// Her marks and her report stay as they are. Where this fails, the page only lacks her line.
void seek_lines(Student& student, const Exam& exam, GradingOptions options) {
  constexpr EditAllowance kBriefSearch{2'000, 2, std::chrono::seconds(10), true, 0};
  options.stress.locates = true;
  options.stress.edit_allowance = kBriefSearch;
  Student again{.name = student.name, .submission = student.submission};
  try {
    grade_source(again, exam, options);
  } catch (const Error&) {
    return;
  }
  for (FaultLabel& fault : student.faults) {
    const auto same = std::ranges::find(again.faults, fault.label, &FaultLabel::label);
    if (same != again.faults.end() && fault.code.empty()) fault.code = same->code;
  }
}

void grade_all(GradedClass& graded, GradingOptions options) {
  std::vector<ProgramKind> kinds;
  std::size_t users_of_header = 0;
  for (const Student& student : graded.students) {
    if (student.obstacle) continue;
    kinds.push_back(kind_of_program(student.submission.file_name));
    users_of_header +=
        static_cast<std::size_t>(contains(student.submission.bytes, "bits/stdc++.h"));
  }
  const std::size_t workers = std::clamp<std::size_t>(kinds.size(), 1, options.native.jobs);
  options.native.jobs /= workers;
  options.native.builds_ahead = false;
  // A language that only some use may be missing; that is then said in their rows.
  if (!kinds.empty()) check_that_programs_work(options.native, std::ranges::min(kinds));
  const SharedHeader header(options.native, users_of_header);

  const std::size_t all = graded.students.size();
  in_parallel(
      all, workers, [&](std::size_t number) { grade_one(graded, number, options); },
      options.progress);
  if (!options.seeks_lines_to_teach || options.stress.locates || platform::interrupted()) return;
  const std::vector<Student*> chosen = students_to_teach_from(graded.students);
  in_parallel(
      chosen.size(), workers,
      [&](std::size_t number) { seek_lines(*chosen[number], graded.exam, options); },
      [&](std::size_t /*done*/) { options.progress(all); });
}

}  // namespace

bool checker_failed_on(const Student& student) {
  return student.obstacle && student.obstacle->id == kCheckerId;
}

void grade_class(GradedClass& graded, GradingOptions options) {
  try {
    grade_all(graded, std::move(options));
  } catch (const Interrupted&) {
    // It came before the first student, or after the last.
    for (Student& student : graded.students) {
      if (!student.obstacle && !student.marks) student.obstacle = interruption_of(student);
    }
  }
}

}  // namespace cirno
