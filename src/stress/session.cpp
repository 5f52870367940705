#include "stress/session.h"

#include <utility>

#include "source/argument_order.h"
#include "source/source_hints.h"

namespace cirno {

Session::Session(const Problem& problem, Compiler& compiler, Build build,
                 StressOptions given_options, ProgressSink progress)
    : problem(problem),
      compiler(compiler),
      options(std::move(given_options)),
      program(std::move(build.program)),
      series(problem.series(options.seed)),
      report{{problem.facts(), options.seed, options.limits,
              options.tests >= StressOptions::kUsualTests, options.is_replay(),
              options.wants_all_faults()},
             {std::move(build.facts)}},
      progress_(std::move(progress)) {
  const ProgramFacts& facts = report.build.program;
  if (auto hint = program ? refusal_by_luogu(facts)
                          : cause_of_compile_error(facts, report.plan.problem.bounds))
    report.build.hints.push_back(std::move(*hint));
  if (program) {
    report.build.warnings = warnings_of_slips(facts);
    // With the judge's own compiler, the runs show what its order does.
    if (auto hint = facts.is_emulated ? hint_on_argument_order(facts) : std::nullopt)
      report.build.hints.push_back(std::move(*hint));
  } else {
    report.build.errors = blocking_errors(facts.compiler_output);
  }
}

void Session::tell(Progress news) const {
  news.unit = report.plan.problem.unit;
  if (progress_) progress_(news);
}

Executor* Session::sanitized_program() {
  if (!sanitized_) sanitized_ = compiler.build_with_sanitizers();
  return sanitized_->get();
}

}  // namespace cirno
