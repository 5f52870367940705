#include "grade/student.h"

#include <algorithm>

#include "base/printable.h"
#include "base/strings.h"
#include "judge/compare.h"
#include "p7506/generate/schedule.h"
#include "p7506/rules/rule_names.h"
#include "report/ending_text.h"
#include "stress/stress.h"

namespace cirno {
namespace {

// For each stage of a diagnosis: the class waits for its slowest student.
constexpr std::chrono::seconds kPatience{20};

FaultLabel label_of(const Fault& fault, const StressRun& run) {
  const Trial& trial = fault.failure.trial;
  const auto label = [&](std::string_view text, Message meaning) {
    return FaultLabel{std::string(text), std::move(meaning), trial.verdict};
  };
  if (fault.diagnosis.confirmed()) {
    const Misreading& misreading = *fault.diagnosis.hypothesis->parts.front().misreading;
    return {std::string(misreading.id), misreading.advice, trial.verdict, true};
  }
  if (fault.lacks_return)
    return label("missing-return",
                 tr("A function ends without returning its value.", "有函数没有返回值就结束了。"));
  if (!fault.hints.empty()) {
    const Hint& hint = fault.hints.front();
    const bool is_of_size = hint.id == "size" && fault.size;
    return label(is_of_size ? formatted("{}-{}", trial.verdict == Verdict::TLE ? "slow" : "size",
                                        id(*fault.size))
                            : std::string(hint.id),
                 hint.text);
  }
  if (fault.sanitizer && fault.sanitizer->is_undefined)
    return label("undefined-behaviour",
                 tr("The sanitizers object to what it does.", "sanitizer 发现了未定义行为。"));
  if (trial.verdict != Verdict::WA || !fault.wrong_line)
    return label(name(trial.verdict), describe_ending(trial.run, run));
  return label(formatted("[{}]", id(fault.wrong_line->clause)),
               tr("A line that this clause decides is wrong. No known misreading was confirmed, so "
                  "the causes may differ.",
                  "这条规则决定的某一行出错。没能确认是哪种常见错误，各人的原因可能不同。"));
}

void add_notes_on_build(Student& student, const StressRun& run) {
  if (const auto& standard = run.program.standard_needed)
    student.notes.push_back(tr("compiled as {}", "按 {} 编译", *standard));
  if (std::ranges::count(run.hints, "luogu-rejects", &Hint::id) > 0)
    student.notes.push_back(
        tr("Luogu would refuse its pragma or asm", "洛谷不允许其中的 pragma 或 asm"));
  LineReader errors(run.compile_errors);
  while (const auto line = errors.next()) {
    if (!contains_any(*line, {"error: ", "Error: ", "undefined reference"})) continue;
    return student.notes.push_back(tr("{}", "{}", excerpt(*line, 2 * kScreenWidth)));
  }
}

void add_labels(Student& student, const Report& report) {
  const StressRun& run = *report.run;
  for (const Fault& fault : report.faults) {
    FaultLabel& label = student.faults.emplace_back(label_of(fault, run));
    for (const Lead& lead : fault.location.leads) label.source_lines.push_back(lead.where.number);
  }
  if (report.verdict == Verdict::CE && !run.hints.empty())
    student.faults.push_back(
        {std::string(run.hints.front().id), run.hints.front().text, Verdict::CE});
}

}  // namespace

Report grade_student(Student& student, Compiler& compiler, const Exam& exam,
                     StressOptions options) {
  const Build build = compiler.build();
  const Rates& rates = exam.rates[index(build.facts.kind)];
  options.limits = rates.applied_to(options.limits);
  Report report = report_on_build(build, options);
  Marking marking = mark(build.program.get(), exam, rates);
  student.marks = std::move(marking.marks);
  if (rates.time != 1 || rates.memory != 1)
    student.notes.push_back(
        tr("the config multiplies this language's time limit by {}, and its memory limit by {}",
           "按配置，这种语言的时间限制乘以 {}，内存限制乘以 {}", rates.time, rates.memory));
  if (student.marks->is_near_time_limit)
    student.notes.push_back(tr("close to the time limit, so another run may differ",
                               "用时接近时限，重测的结果可能不同"));
  add_notes_on_build(student, *report.run);
  if (marking.smallest_failure) {
    // Short games tell faults apart best. If none of them fails, the exam's own case is taken.
    options.tests = Schedule::kExtremeGames;
    options.earlier = {std::move(*marking.smallest_failure)};
    options.scores_a_failure = false;
    for (Budget* budget :
         {&options.diagnosis_budget, &options.shrinking_budget, &options.survey_budget})
      budget->backstop = kPatience;
    options.sanitizes_a_named_fault = options.locates;
    stress_built(
        *build.program, compiler, options, [](const Progress& /*progress*/) {}, report);
    if (report.run->interrupted) throw Interrupted{};
    report.run->earlier.clear();
    report.run->subtasks.clear();
    if (report.faults.empty())
      student.notes.push_back(tr("it did not fail when run again, so another run may differ",
                                 "再次运行时没有出错，重测的结果可能不同"));
  }
  add_labels(student, report);
  return report;
}

}  // namespace cirno
