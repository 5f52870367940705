#include "stress/stress.h"

#include <utility>

namespace cirno {

void test_and_examine(Session& session) {
  Report& report = session.report;
  Retry earlier = retry(session, session.options.earlier);
  report.earlier = std::move(earlier.mendings);
  auto [tests, failure] = hunt(session, session.options.tests);
  report.tests = tests;
  report.series = session.series->summary();
  if (!failure) failure = std::move(earlier.failure);
  if (!failure && report.plan.wants_all_faults) {
    std::optional<Failure> on_exam = score(session);
    if (report.plan.is_full || report.plan.problem.has_own_tests) failure = std::move(on_exam);
  }
  if (failure) return examine(session, std::move(*failure));

  report.sanitized = sanitize(session);
  report.build.drop_guesses();
}

Report stress_test(const Problem& problem, Compiler& compiler, const StressOptions& options,
                   const ProgressSink& progress) {
  if (progress) progress({Progress::Stage::Compiling});
  Session session(problem, compiler, compiler.build(), options, progress);
  if (session.program) test_and_examine(session);
  if (!session.report.faults.empty() && options.wants_all_faults()) {
    if (!session.report.marks) score(session);
    if (options.locates) locate(session);
  }
  return std::move(session.report);
}

}  // namespace cirno
