#include "stress/stress.h"

#include <utility>

#include "p7506/diagnose/other_problem_hints.h"
#include "p7506/problem/all_faults.h"
#include "p7506/problem/examiner.h"
#include "source/source_hints.h"
#include "stress/hunt.h"
#include "stress/locate.h"
#include "stress/score.h"

namespace cirno {

namespace {

// Apart from the streams of the schedule, which count up from 0.
constexpr std::uint64_t kInquiryStream = ~std::uint64_t{0};

// Returns the first that still fails.
std::optional<Failure> try_earlier_failures(Executor& program, const StressOptions& options,
                                            StressRun& run) {
  std::optional<Failure> first;
  for (const auto& [game, before] : options.earlier) {
    Trial now = ProgramTester(program, options.limits, {1, Executor::Duration::max()})
                    .test_one(game)
                    .value();
    const bool same = now.verdict == before.verdict && now.wrong_line == before.wrong_line;
    run.earlier.push_back(now.verdict == Verdict::AC ? Mending::Mended
                          : same                     ? Mending::Unchanged
                                                     : Mending::FailsOtherwise);
    if (now.verdict != Verdict::AC && !first) first = {game, std::move(now)};
  }
  return first;
}

void test_program(Executor& program, Compiler& compiler, const StressOptions& options,
                  const ProgressSink& progress, Report& report) {
  StressRun& run = *report.run;
  const bool goes_on = !options.quick && !options.is_replay();
  const auto score = [&] {
    progress(
        {.stage = Progress::Stage::Scoring, .so_far = report.faults.empty() ? nullptr : &report});
    Scoring scoring = score_on_suite(program, options);
    run.subtasks = std::move(scoring.subtasks);
    return std::move(scoring.failure);
  };
  std::optional<Failure> earlier = try_earlier_failures(program, options, run);
  Hunt found = hunt(program, options, progress);
  run.tests = found.tests;
  if (!found.failure) found.failure = std::move(earlier);
  if (!found.failure && goes_on) {
    std::optional<Failure> on_suite = score();
    if (run.is_full) found.failure = std::move(on_suite);
  }
  Sanitizers sanitizers(compiler, run.program, options);
  if (!found.failure) {
    run.coverage = found.coverage;
    std::erase_if(run.warnings, [](const CompilerWarning& warning) { return warning.is_guess; });
    progress({Progress::Stage::Sanitizing});
    run.sanitized = sanitizers.on_passing_program();
    return;
  }

  Random random(options.seed, kInquiryStream);
  const Examination with{sanitizers, run, options, random};
  // The user's own game may break the promise of the subtask.
  const Subtask& subtask = run.tests <= options.own_games.size() ? kWholeProblem : options.subtask;
  Examiner(program, subtask, with)
      .examine(report.faults.emplace_back(Fault{std::move(*found.failure)}), progress);
  report.diagnosis = report.faults.front().diagnosis;
  report.verdict = report.faults.front().failure.trial.verdict;
  if (!goes_on) return;
  progress({.stage = Progress::Stage::Surveying,
            .faults = 1,
            .first_fault = &report.faults.front(),
            .so_far = &report});
  const bool searches = !is_not_in_the_logic(report.faults.front());
  run.more_may_follow = searches
                            ? find_further_faults(report.faults, program, compiler, with, progress)
                            : report.faults.front().hints.front().id != kOtherProblem;
  if (run.subtasks.empty() && options.scores_a_failure) score();
  if (!options.locates) return;
  if (searches) return locate_faults(report, compiler, program, options, progress);
  report.faults.front().location = {
      .is_final = true,
      .shortfall = {{"input-not-used", tr("the program does not play the game that it is given",
                                          "程序并没有按给它的数据进行游戏")}}};
}

}  // namespace

Report report_on_build(const Build& build, const StressOptions& options) {
  Report report{.run = StressRun{.program = build.facts,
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
  return report;
}

void stress_built(Executor& program, Compiler& compiler, const StressOptions& options,
                  const ProgressSink& progress, Report& report) {
  StressRun& run = *report.run;
  run.is_replay = options.is_replay();
  run.is_quick = options.quick;
  try {
    test_program(program, compiler, options, progress, report);
  } catch (const Interrupted&) {
    if (report.faults.empty()) throw;
    run.interrupted = run.more_may_follow = true;
    for (Fault& fault : report.faults) {
      if (fault.location.is_final || !options.locates || options.quick || run.is_replay) continue;
      fault.location.is_final = true;
      fault.location.shortfall = Shortfall::interrupted();
    }
  }
  if (!report.faults.empty()) report.verdict = report.faults.front().failure.trial.verdict;
}

Report stress_test(Compiler& compiler, const StressOptions& options, const ProgressSink& progress) {
  progress({Progress::Stage::Compiling});
  const Build build = compiler.build();
  Report report = report_on_build(build, options);
  if (build.program) stress_built(*build.program, compiler, options, progress, report);
  return report;
}

}  // namespace cirno
