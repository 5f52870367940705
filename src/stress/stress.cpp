#include "stress/stress.h"

#include <utility>

#include "diagnose/source_hints.h"
#include "stress/examiner.h"
#include "stress/hunt.h"

namespace cirno {

Report stress_test(Compiler& compiler, const StressOptions& options, const ProgressSink& progress) {
  progress({Progress::Stage::Compiling});
  Build build = compiler.build();
  Report report{.run = StressRun{.program = std::move(build.facts),
                                 .seed = options.seed,
                                 .subtask = options.subtask,
                                 .limits = options.limits,
                                 .is_full = options.tests >= StressOptions::kUsualTests}};
  StressRun& run = *report.run;
  if (auto hint =
          build.program ? refusal_by_luogu(run.program) : cause_of_compile_error(run.program))
    run.hints.push_back(std::move(*hint));
  if (!build.program) {
    report.verdict = Verdict::CE;
    run.compile_errors = blocking_errors(run.program.compiler_output);
    return report;
  }
  run.warnings = warnings_of_slips(run.program);

  Sanitizers sanitizers(compiler, run.program, options);
  Hunt found = hunt(*build.program, options, progress);
  run.tests = found.tests;
  if (!found.failure) {
    run.coverage = found.coverage;
    std::erase_if(run.warnings, [](const CompilerWarning& warning) { return warning.is_guess; });
    progress({Progress::Stage::Sanitizing});
    run.sanitized = sanitizers.on_passing_program();
    return report;
  }
  Examiner examiner(*build.program, sanitizers, run, options, progress);
  report.faults.push_back(examiner.examine(std::move(*found.failure)));
  report.verdict = report.faults.front().failure.trial.verdict;
  return report;
}

}  // namespace cirno
