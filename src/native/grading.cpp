#include "native/grading.h"

#include <algorithm>
#include <future>

#include "base/printable.h"
#include "base/strings.h"
#include "native/native_compiler.h"
#include "native/shared_header.h"
#include "platform/system.h"
#include "source/compiler_messages.h"

namespace cirno {
namespace {

constexpr std::chrono::milliseconds kTellProgressEvery{100};
constexpr std::string_view kInterruptedId = "interrupted";
constexpr std::string_view kCheckerId = "checker-failed";

std::string read_source(const Student& student) {
  return read_up_to(platform::open_input(student.sources.front()), kLongestSource);
}

// A machine that cannot build or run anything must not give the whole class CE or RE.
void check_that_programs_work(NativeOptions options, ProgramKind kind) {
  options.file = kind == ProgramKind::C     ? "empty.c"
                 : kind == ProgramKind::Cpp ? "empty.cpp"
                                            : "empty.py";
  options.edited =
      kind == ProgramKind::Python ? "pass\n" : "#include <stdio.h>\nint main(void) { return 0; }\n";
  NativeCompiler compiler(options);
  const Build build = compiler.build();
  RunResult run{.exit_code = 1, .errors = build.facts.compiler_output};
  const auto keep = [&](RunResult result) {
    run = std::move(result);
    return true;
  };
  if (build.program)
    build.program->run({.size = 1, .task = [&](std::size_t) {
                          return Executor::Task{"", {}, keep};
                        }});
  if (run.succeeded()) return;
  throw Error(tr("even an empty program does not work here, so nobody is graded: {}",
                 "连空程序都无法编译或运行，所以没有评测：{}",
                 excerpt(run.errors.substr(0, run.errors.find('\n')), 300)));
}

Obstacle interruption_of(const Student& student) {
  return {kInterruptedId,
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

void grade_one(GradedClass& graded, std::size_t number, const GradingOptions& options) {
  Student& student = graded.students[number];
  std::optional<Report> report;
  try {
    if (!student.obstacle) {
      platform::throw_if_interrupted();
      NativeOptions native = options.native;
      // Her report names her file, and not the coach's folders.
      native.file = platform::from_local_text(
          platform::to_utf8(platform::to_path(student.sources.front()).filename()));
      native.edited = read_source(student);
      NativeCompiler compiler(std::move(native));
      report = grade_student(student, options.problem, compiler, graded.exam, options.stress);
    }
  } catch (const Interrupted&) {
    student.obstacle = interruption_of(student);
  } catch (const CannotJudge& error) {
    student.obstacle = {kCheckerId, error.message()};
  } catch (const Error& error) {
    student.obstacle = failure_of(student, error.message());
  } catch (const std::exception& error) {
    student.obstacle = failure_of(student, tr("{}", "系统错误（{}）", printable(error.what())));
  }
  const bool is_left = !student.marks && is_cut_short(student);
  if (options.hand_back && !is_left) options.hand_back(number, report ? &*report : nullptr);
}

void grade_all(GradedClass& graded, GradingOptions options) {
  std::vector<ProgramKind> kinds;
  std::size_t users_of_header = 0;
  for (const Student& student : graded.students) {
    if (student.obstacle) continue;
    kinds.push_back(kind_of_program(student.sources.front()));
    try {
      users_of_header += static_cast<std::size_t>(contains(read_source(student), "bits/stdc++.h"));
    } catch (const Error&) {
      // It will be her obstacle.
    }
  }
  const std::size_t workers = std::clamp<std::size_t>(kinds.size(), 1, options.native.jobs);
  options.native.jobs /= workers;
  options.native.builds_ahead = false;
  // A language that only some use may be missing; that is then said in their rows.
  if (!kinds.empty()) check_that_programs_work(options.native, std::ranges::min(kinds));
  const SharedHeader header(options.native, users_of_header);

  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> done = 0;
  const auto work = [&] {
    try {
      for (std::size_t number = 0; (number = next++) < graded.students.size(); ++done)
        grade_one(graded, number, options);
    } catch (...) {
      next = graded.students.size();
      throw;
    }
  };
  std::vector<std::future<void>> running;
  while (running.size() < workers) running.push_back(std::async(std::launch::async, work));
  for (std::future<void>& worker : running) {
    while (worker.wait_for(kTellProgressEvery) != std::future_status::ready) options.progress(done);
    worker.get();
  }
}

}  // namespace

bool is_cut_short(const Student& student) {
  return student.obstacle && student.obstacle->id == kInterruptedId;
}

bool checker_failed_on(const Student& student) {
  return student.obstacle && student.obstacle->id == kCheckerId;
}

void grade_class(GradedClass& graded, GradingOptions options) {
  try {
    grade_all(graded, std::move(options));
  } catch (const Interrupted&) {
    // It came before the first student.
    for (Student& student : graded.students) {
      if (!student.obstacle && !student.marks) student.obstacle = interruption_of(student);
    }
  }
}

}  // namespace cirno
