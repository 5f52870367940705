#include "stress/sanitized.h"

#include <algorithm>

#include "base/ranges.h"
#include "base/strings.h"
#include "stress/stages.h"

namespace cirno {
namespace {

// Unoptimised and checked, a program is some ten times as slow, and keeps what it has freed.
constexpr int kSlowdown = 10;
constexpr std::chrono::seconds kTimeForSmallCase{2};
constexpr std::size_t kExtraMemoryMib = 512;

JudgeLimits limits_with_sanitizers(const JudgeLimits& usual, bool is_for_small_cases) {
  return {kTimeForSmallCase + (is_for_small_cases ? 0 : kSlowdown) * usual.cpu_time,
          2 * usual.memory_mib + kExtraMemoryMib};
}

// In a page, the judge's build sets unset locals to zero, and this one fills them with rubbish.
std::optional<SanitizerFinding> sign_of_unset_variable(const Trial& trial,
                                                       const BuildReport& build) {
  if (!build.program.is_emulated || !build.program.can_judge(trial.verdict)) return std::nullopt;
  const auto* const warning = first_where(build.warnings, [](const CompilerWarning& one) {
    return contains(one.flag, "uninitialized");
  });
  return SanitizerFinding{formatted("{} with rubbish in unset locals", name(trial.verdict)),
                          {"a local variable or array is probably read before it has a value",
                           "很可能读取了还没有赋值的局部变量或数组"},
                          warning == nullptr ? std::nullopt : std::optional(warning->where)};
}

// It stops at the first run that does not end normally, or in a page at the first that fails.
Tester::Found run_sanitized(Session& session, const std::vector<CaseSource>& cases,
                            bool are_small) {
  const JudgeLimits limits = limits_with_sanitizers(session.options.limits, are_small);
  try {
    Executor* const program = session.sanitized_program();
    if (program == nullptr) return {};
    return Tester(*program, session.problem, limits)
        .find(cases, [&](const Case& /*test*/, const Trial& trial) {
          return session.report.build.program.is_emulated ? trial.verdict != Verdict::AC
                                                          : !trial.run.succeeded();
        });

  } catch (const Error&) {
    return {};
  }
}

}  // namespace

void ask_sanitizers(Session& session, const Failure& failure, Checks& checks) {
  const BuildReport& build = session.report.build;
  const bool is_large = failure.test.is_large();
  // A large case that is too slow would only be slower.
  if (failure.trial.verdict == Verdict::TLE && is_large) return;
  const auto [count, abnormal] = run_sanitized(session, {[&] { return failure.test; }}, !is_large);
  if (abnormal) checks.sanitizer = read_sanitizer_report(abnormal->trial.run.errors, build.program);

  // Many a right program has a function whose end is never reached, and the warning with it.
  const auto is_of_return = [](const CompilerWarning& warning) {
    return warning.flag == "-Wreturn-type";
  };
  checks.lacks_return =
      count > 0 ? checks.sanitizer && contains(checks.sanitizer->what, "value-returning")
                : failure.trial.verdict != Verdict::WA && any_of(build.warnings, is_of_return);
}

std::optional<SanitizedPass> sanitize(Session& session) {
  const ProgramFacts& facts = session.report.build.program;
  session.tell({Progress::Stage::Sanitizing});
  if (facts.kind != ProgramKind::Cpp && facts.kind != ProgramKind::C) return std::nullopt;
  std::vector<CaseSource> cases = session.options.given;
  if (!session.options.is_replay()) {
    for (CaseSource& source : session.series->sample(Series::Purpose::Sanitizers)) {
      if (cases.size() < session.report.tests || !session.report.series.different_inputs)
        cases.push_back(std::move(source));
    }
  }
  auto [count, abnormal] = run_sanitized(session, cases, false);
  SanitizedPass pass{count, count > 0 && !abnormal};
  if (!abnormal) return pass;
  std::optional<SanitizerFinding> finding =
      read_sanitizer_report(abnormal->trial.run.errors, facts);
  if (!finding) finding = sign_of_unset_variable(abnormal->trial, session.report.build);
  if (finding) {
    pass.fault = session.problem.describe({std::move(abnormal->test), {}});
    pass.fault->checks.sanitizer = std::move(finding);
  }
  return pass;
}

Location locate_with_sanitizers(const Problem& problem, const Compiler& compiler,
                                const Report& report, StressOptions options,
                                const ProgressSink& progress) {
  // Such a build starts slowly, and the slip is nearly always a usual one.
  constexpr std::size_t kMostEdits = 1'000;
  Fault fault = *report.sanitizers_objection();
  const std::unique_ptr<Compiler> sanitizing =
      fault.failure.test.is_large() ? nullptr : compiler.sanitizing(report.build.program.bytes);
  if (!sanitizing) return {};
  options.limits = limits_with_sanitizers(options.limits, true);
  options.edit_allowance.edits = kMostEdits;
  options.edit_allowance.links = 0;
  options.edit_allowance.one_mend_is_enough = true;
  Session session(problem, *sanitizing, sanitizing->build(), options, progress);
  if (!session.program) return {};
  fault.failure.trial = session.tester().test_one(fault.failure.test).value();
  session.report.faults = {std::move(fault)};
  locate(session);
  if (session.report.interrupted) throw Interrupted();
  return std::move(session.report.faults.front().location);
}

}  // namespace cirno
