#include "grade/student.h"

#include <algorithm>

#include "base/lines.h"
#include "base/printable.h"
#include "base/strings.h"
#include "report/ending_text.h"
#include "source/source_text.h"
#include "stress/stages.h"

namespace cirno {
namespace {

// For each stage of a diagnosis: the class waits for its slowest student.
constexpr std::chrono::seconds kPatience{20};

FaultLabel label_of(const Fault& fault, const Report& report) {
  const Trial& trial = fault.failure.trial;
  const auto label = [&](std::string_view text, Message meaning) {
    return FaultLabel{std::string(text), std::move(meaning), trial.verdict};
  };
  if (fault.diagnosis.confirmed()) {
    const Mistake& mistake = fault.diagnosis.mistakes.front();
    return {std::string(mistake.id), mistake.advice, trial.verdict, true};
  }
  if (fault.checks.lacks_return)
    return label("missing-return",
                 tr("A function ends without returning its value.", "有函数没有返回值就结束了。"));
  if (!fault.hints.empty()) {
    const Hint& hint = fault.hints.front();
    const std::string_view size = fault.account.limiting_size;
    const bool is_of_size = hint.bearing == Hint::Bearing::StandsAlone && !size.empty();
    return label(is_of_size
                     ? formatted("{}-{}", trial.verdict == Verdict::TLE ? "slow" : "size", size)
                     : std::string(hint.id),
                 hint.text);
  }
  if (fault.checks.sanitizer && fault.checks.sanitizer->is_undefined)
    return label("undefined-behaviour",
                 tr("The sanitizers object to what it does.", "sanitizer 发现了未定义行为。"));
  if (trial.verdict != Verdict::WA || fault.account.rule.empty())
    return label(name(trial.verdict),
                 trial.verdict == Verdict::WA
                     ? (trial.opinion.remark.empty() ? tr("The output is wrong.", "输出有误。")
                                                     : trial.opinion.remark)
                     : describe_ending(trial.run, report));
  return label(formatted("[{}]", fault.account.rule),
               tr("A line that this clause decides is wrong. No known misreading was confirmed, so "
                  "the causes may differ.",
                  "这条规则决定的某一行出错。没能确认是哪种常见错误，各人的原因可能不同。"));
}

void add_notes_on_build(Student& student, const BuildReport& build) {
  if (const auto& standard = build.program.standard_needed)
    student.notes.push_back(tr("compiled as {}", "按 {} 编译", *standard));
  if (any_bears(build.hints, {Hint::Bearing::JudgeRefuses}))
    student.notes.push_back(
        tr("Luogu would refuse its pragma or asm", "洛谷不允许其中的 pragma 或 asm"));
  if (!build.errors) return;
  LineReader errors(*build.errors);
  while (const auto line = errors.next()) {
    if (!contains_any(*line, {"error: ", "Error: ", "undefined reference"})) continue;
    return student.notes.push_back(tr("{}", "{}", excerpt(*line, 2 * kScreenWidth)));
  }
}

Example example_of(const Fault& fault) {
  constexpr std::size_t kLongest = 1'000;
  const Case& test = fault.failure.test;
  if (test.input.size() > kLongest || test.expected.size() > 4 * kLongest) return {};
  Example example{test.input, test.expected};
  if (const auto& wrong = fault.account.difference; wrong && wrong->actual) {
    example.wrong_line = wrong->line;
    example.printed = wrong->actual->substr(0, kLongest);
  }
  return example;
}

// A comment is where a student signs her work.
std::string without_comment(const ProgramFacts& program, std::size_t number) {
  const std::string code = code_only(program.source, program.kind);
  const std::vector<std::string_view> blanked = whole_lines(code);
  const std::vector<std::string_view> lines = whole_lines(program.source);
  if (number == 0 || number > std::min(lines.size(), blanked.size())) return "";
  const std::size_t end = blanked[number - 1].find_last_not_of(" \t\r\n") + 1;
  return excerpt(replaced(without_indent(lines[number - 1].substr(0, end)), "\t", " "),
                 2 * kScreenWidth);
}

// Returns 0 where the evidence is too weak to show a class.
std::size_t line_at_fault(const Fault& fault) {
  const Location& location = fault.location;
  // Beside a missing statement stands an innocent one.
  for (const auto& [where, evidence] : location.leads) {
    if (evidence == Evidence::ChangeMends || evidence == Evidence::LargerSizeMends)
      return location.mends.empty() ? 0 : where.number;
  }
  if (fault.checks.sanitizer && fault.checks.sanitizer->where)
    return fault.checks.sanitizer->where->number;
  return fault.hints.empty() ? 0 : fault.hints.front().where.value_or(SourceLine()).number;
}

void add_labels(Student& student, const Report& report) {
  const BuildReport& build = report.build;
  for (const Fault& fault : report.faults) {
    FaultLabel& label = student.faults.emplace_back(label_of(fault, report));
    for (const Lead& lead : fault.location.leads) label.source_lines.push_back(lead.where.number);
    label.example = example_of(fault);
    label.code = without_comment(build.program, line_at_fault(fault));
  }
  if (report.verdict() == Verdict::CE && !build.hints.empty())
    student.faults.push_back(
        {.label = std::string(build.hints.front().id),
         .meaning = build.hints.front().text,
         .verdict = Verdict::CE,
         .code = without_comment(build.program,
                                 build.hints.front().where.value_or(SourceLine()).number)});
}

// Small cases tell faults apart best. If none of them fails, the exam's own case is taken.
void tell_faults(Session& session, const std::optional<Failure>& on_exam) {
  auto [tests, failure] = hunt(session, on_exam ? session.report.plan.problem.telling_cases : 0);
  session.report.tests = tests;
  if (!failure && on_exam) failure = retry(session, {&*on_exam, 1}).failure;
  if (!failure) return;
  examine(session, std::move(*failure));
  if (session.options.locates) locate(session);
  if (session.report.interrupted) throw Interrupted{};
}

}  // namespace

Report grade_student(Student& student, const Problem& problem, Compiler& compiler, const Exam& exam,
                     StressOptions options) {
  Build build = compiler.build();
  const Rates& rates = exam.rates[index(build.facts.kind)];
  options.limits = rates.applied_to(options.limits);
  options.shrinking_budget.backstop = options.naming_budget.backstop = kPatience;
  options.sanitizes_a_named_fault = options.locates;
  Session session(problem, compiler, std::move(build), std::move(options));
  const Report& report = session.report;

  Marking marking = mark(session.program.get(), problem, exam, {rates});
  student.marks = std::move(marking.marks);
  if (rates.time != 1 || rates.memory != 1)
    student.notes.push_back(
        tr("the config multiplies this language's time limit by {}, and its memory limit by {}",
           "按配置，这种语言的时间限制乘以 {}，内存限制乘以 {}", rates.time, rates.memory));
  if (student.marks->is_near_time_limit)
    student.notes.push_back(tr("close to the time limit, so another run may differ",
                               "用时接近时限，重测的结果可能不同"));
  add_notes_on_build(student, report.build);
  if (marking.smallest_failure) {
    session.use_limits(marking.its_limits);
    tell_faults(session, marking.smallest_failure);
    if (report.faults.empty())
      student.notes.push_back(tr("it did not fail when run again, so another run may differ",
                                 "再次运行时没有出错，重测的结果可能不同"));
  } else if (session.program && !session.options.given.empty()) {
    tell_faults(session, std::nullopt);
    student.fails_further_case = !report.faults.empty();
  }
  add_labels(student, report);
  return std::move(session.report);
}

}  // namespace cirno
