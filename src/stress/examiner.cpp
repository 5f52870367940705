#include "stress/examiner.h"

#include <algorithm>
#include <utility>

#include "diagnose/failure_hints.h"
#include "diagnose/model_tester.h"
#include "diagnose/output_hints.h"
#include "generate/schedule.h"
#include "generate/spare_cards.h"
#include "shrink/shrink.h"

namespace cirno {
namespace {

// A program that was predicted on fresh games has shown itself steady already. Of others, one that
// differs in one run of eight is missed once in twenty-five times.
constexpr std::size_t kRerunsWhenNamed = 3;
constexpr std::size_t kRerunsWhenUnnamed = 24;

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

}  // namespace

Examiner::Examiner(Executor& program, Sanitizers& sanitizers, const StressRun& run,
                   const StressOptions& options, const ProgressSink& progress)
    : program_(program),
      sanitizers_(sanitizers),
      run_(run),
      options_(options),
      progress_(progress),
      // The user's own game may break the promise of the subtask.
      subtask_(run.tests <= options.own_games.size() ? kWholeProblem : options.subtask),
      random_(options.seed, kInquiryStream) {}

Fault Examiner::examine(Failure failure) {
  ProgramTester reserve(program_, options_.limits, kReserve);
  const Failure original = unmask(std::move(failure), reserve);
  Fault fault{original};
  if (original.trial.verdict == Verdict::WA) {
    tell(Progress::Stage::Diagnosing);
    ProgramTester tester(program_, options_.limits, options_.diagnosis_budget);
    fault.diagnosis = diagnose(original.game, tester, subtask_, random_);
  }
  tell(Progress::Stage::Shrinking);
  make_small(fault);
  run_again(fault, original);
  fault.wrong_line = wrong_line_of(fault.failure);
  tell(Progress::Stage::Sanitizing);
  fault.sanitizer = sanitizers_.on_failure(fault.failure);
  add_hints(fault);
  return fault;
}

void Examiner::make_small(Fault& fault) {
  ProgramTester reserve(program_, options_.limits, kReserve);
  const std::optional<Hypothesis>& named = fault.diagnosis.hypothesis;
  if (auto small = named ? shrink_by_model(fault.failure.game, *named, reserve, subtask_, random_)
                         : std::nullopt) {
    fault.failure = std::move(*small);
    return;
  }
  ProgramTester tester(program_, options_.limits, options_.shrinking_budget);
  fault.failure = drop_spare_cards(
      shrink_by_program(std::move(fault.failure), {tester, subtask_, random_, kProgramBatch}),
      reserve);
  fault.shrinking = tester.completion();
}

void Examiner::run_again(Fault& fault, const Failure& original) {
  const auto steadiness = [&] {
    const bool few = fault.diagnosis.confirmed() || is_large(fault.failure.game);
    return steadiness_on(fault.failure, few ? kRerunsWhenNamed : kRerunsWhenUnnamed,
                         run_.program.may_read_clock, program_, options_.limits);
  };
  fault.steadiness = steadiness();
  // Shrinking heads for the very edge of a limit; the game that it started from may be well past
  // it.
  if (fault.steadiness == Steadiness::NearLimit && fault.failure.game != original.game) {
    fault.failure = original;
    fault.steadiness = steadiness();
  }
  if (fault.steadiness == Steadiness::Flaky) fault.diagnosis = {Diagnosis::Status::Unsteady};
  // Shrinking for size can turn a crash into a wrong answer.
  if (fault.failure.trial.verdict == Verdict::WA &&
      fault.diagnosis.status == Diagnosis::Status::NotAsked) {
    ProgramTester tester(program_, options_.limits, options_.diagnosis_budget);
    fault.diagnosis = diagnose(fault.failure.game, tester, subtask_, random_);
  }
}

void Examiner::add_hints(Fault& fault) {
  const auto add = [&](std::optional<Hint> hint) {
    if (hint) fault.hints.push_back(std::move(*hint));
    return hint.has_value();
  };
  const auto& [game, trial] = fault.failure;
  // Without its input, a program does whatever its unset variables say.
  if (add(hint_on_files(trial.run, run_.program))) return;
  if (fault.steadiness != Steadiness::Steady) add(hint_on_unsteadiness(fault.steadiness));
  if (fault.steadiness == Steadiness::Flaky) return;
  if (fault.diagnosis.confirmed()) {
    add(hint_from_output(game, trial.run.output, *fault.wrong_line));
    return;
  }
  const auto lacks_return = [](const CompilerWarning& warning) {
    return warning.flag == "-Wreturn-type";
  };
  ProgramTester tester(program_, options_.limits, kReserve);
  const HintInquiry inquiry{
      fault.failure,
      fault.wrong_line,
      run_.program,
      fault.sanitizer || std::any_of(run_.warnings.begin(), run_.warnings.end(), lacks_return),
      tester,
      subtask_,
      random_};
  // A game that is large only because shrinking was cut short says nothing of size.
  const bool small_games_pass = run_.tests > options_.own_games.size() + Schedule::kShortGames;
  const std::optional<SizeKind> size = outstanding_size(game);
  if (size && (fault.shrinking == Completion::Complete || small_games_pass)) {
    fault.size = size;
    add(hint_on_size(*size, inquiry));
  } else if (!size) {
    add(hint_on_small_game(inquiry));
  }
}

}  // namespace cirno
