#include "stress/stress.h"

#include <utility>

#include "diagnose/failure_hints.h"
#include "diagnose/model_tester.h"
#include "generate/spare_cards.h"
#include "shrink/shrink.h"
#include "stress/hunt.h"

namespace cirno {
namespace {

// Candidates at a time: a model costs microseconds to ask, a program milliseconds.
constexpr std::size_t kModelBatch = 300;
constexpr std::size_t kProgramBatch = 40;

// For the few runs that must be made however the rest went.
constexpr Budget kReserve{3 * Budget::kRunsPerTimeout, std::chrono::seconds(60)};

// Apart from the streams of the schedule, which count up from 0.
constexpr std::uint64_t kInquiryStream = ~std::uint64_t{0};

std::optional<Failure> wrong_answer_on(Game game, Tester& tester) {
  std::optional<Trial> trial = tester.test_one(game);
  if (!trial || trial->verdict != Verdict::WA) return std::nullopt;
  return Failure{std::move(game), std::move(*trial)};
}

// A crash or a flood may only be a wrong program running off the end of a tight deck.
Failure unmask(Failure failure, Tester& program) {
  if (failure.trial.verdict == Verdict::WA || failure.trial.run.ending == RunEnding::WallLimit)
    return failure;
  Game roomy = with_ample_spare(failure.game);
  if (roomy == failure.game) return failure;
  return wrong_answer_on(std::move(roomy), program).value_or(std::move(failure));
}

// Shrinks with the misreading in the program's place, and has the program confirm the result.
std::optional<Failure> shrink_by_model(const Game& game, const Hypothesis& hypothesis,
                                       Tester& program, const Subtask& subtask, Random& random) {
  ModelTester model(hypothesis.variant());
  const std::optional<Failure> modelled = wrong_answer_on(game, model);
  if (!modelled) return std::nullopt;
  const Failure roomy = shrink(*modelled, any_wrong_answer, {model, subtask, random, kModelBatch});
  return wrong_answer_on(drop_spare_cards(roomy, model).game, program);
}

Failure shrink_by_program(Failure failure, const ShrinkSetting& setting) {
  const auto by_moves = [&] {
    const SameFailure same = same_symptom(failure);
    failure = shrink(std::move(failure), same, setting);
  };
  by_moves();
  if (!is_large(failure.game)) return failure;
  const Game before = failure.game;
  const SameFailure same = same_overrun(failure);
  failure = shrink_size(std::move(failure), same, setting);
  if (failure.game != before) by_moves();
  return failure;
}

std::optional<WrongLine> wrong_line_of(const Failure& failure) {
  const std::string_view output = failure.trial.run.output;
  if (failure.trial.verdict == Verdict::WA) return find_wrong_line(failure.game, output);
  // The last line may be cut short, and the rest lost in a buffer.
  std::optional<WrongLine> wrong =
      find_wrong_line(failure.game, output.substr(0, output.rfind('\n') + 1));
  return wrong && wrong->actual ? wrong : std::nullopt;
}

std::optional<SanitizerFinding> ask_sanitizers(Compiler& compiler, const Game& game,
                                               const StressRun& run) {
  const std::unique_ptr<Executor> sanitized = compiler.build_with_sanitizers();
  if (!sanitized) return std::nullopt;
  const JudgeLimits limits{std::chrono::seconds(3), 2 * run.limits.memory_mib + 512};
  const std::optional<Trial> trial = ProgramTester(*sanitized, limits, kReserve).test_one(game);
  return trial ? read_sanitizer_report(trial->run.errors, run.program) : std::nullopt;
}

}  // namespace

Report stress_test(Compiler& compiler, const StressOptions& options, const ProgressSink& progress) {
  progress({Progress::Stage::Compiling});
  Build build = compiler.build();
  Report report{.run = StressRun{.program = std::move(build.facts),
                                 .seed = options.seed,
                                 .subtask = options.subtask,
                                 .limits = options.limits,
                                 .is_full = options.tests >= StressOptions::kUsualTests}};
  if (!build.program) {
    report.verdict = Verdict::CE;
    return report;
  }
  StressRun& run = *report.run;
  Hunt found = hunt(*build.program, options, progress);
  run.tests = found.tests;
  if (!found.failure) {
    run.coverage = found.coverage;
    return report;
  }

  // The user's own game may break the promise of the subtask.
  const Subtask& subtask = run.tests <= options.own_games.size() ? kWholeProblem : options.subtask;
  Random random(options.seed, kInquiryStream);
  ProgramTester reserve(*build.program, options.limits, kReserve);
  Fault& fault = report.faults.emplace_back(Fault{unmask(std::move(*found.failure), reserve)});
  if (fault.failure.trial.verdict == Verdict::WA) {
    progress({Progress::Stage::Diagnosing, run.tests});
    ProgramTester tester(*build.program, options.limits, options.diagnosis_budget);
    fault.diagnosis = diagnose(fault.failure.game, tester, subtask, random);
  }
  progress({Progress::Stage::Shrinking, run.tests});
  const std::optional<Hypothesis>& named = fault.diagnosis.hypothesis;
  if (auto small = named ? shrink_by_model(fault.failure.game, *named, reserve, subtask, random)
                         : std::nullopt) {
    fault.failure = std::move(*small);
  } else {
    ProgramTester tester(*build.program, options.limits, options.shrinking_budget);
    fault.failure = drop_spare_cards(
        shrink_by_program(std::move(fault.failure), {tester, subtask, random, kProgramBatch}),
        reserve);
    fault.shrinking = tester.completion();
  }
  report.verdict = fault.failure.trial.verdict;
  fault.wrong_line = wrong_line_of(fault.failure);
  if (named) return report;

  fault.size = outstanding_size(fault.failure.game);
  fault.hints = hints_for(fault.failure, fault.wrong_line, fault.size, run.program.source);
  // A write past the end of an array may also show as a wrong answer.
  if (report.verdict == Verdict::RE ||
      (report.verdict == Verdict::WA && (fault.hints.empty() || fault.size))) {
    progress({Progress::Stage::Sanitizing, run.tests});
    fault.sanitizer = ask_sanitizers(compiler, fault.failure.game, run);
  }
  return report;
}

}  // namespace cirno
