#include "p7506/problem/examiner.h"

#include <algorithm>
#include <utility>

#include "base/strings.h"
#include "p7506/diagnose/model_tester.h"
#include "p7506/diagnose/other_problem_hints.h"
#include "p7506/diagnose/output_hints.h"
#include "p7506/generate/schedule.h"
#include "p7506/generate/spare_cards.h"
#include "p7506/shrink/shrink.h"
#include "source/run_hints.h"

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

// Further faults start from short games, and there may be many.
constexpr std::size_t kRunsToShrinkFurtherFault = 300;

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

// Shrinks with the model in the program's place, and has the program confirm the result.
std::optional<Failure> shrink_by_model(const Game& game, const RuleVariant& variant,
                                       const SameFailure& allowed, Tester& program,
                                       const Subtask& subtask, Random& random) {
  ModelTester model(variant);
  const std::optional<Failure> modelled = wrong_answer_on(game, model);
  if (!modelled) return std::nullopt;
  const SameFailure same = [&](const Game& small, const Trial& trial) {
    return any_wrong_answer(small, trial) && allowed(small, trial);
  };
  const Failure roomy = shrink(*modelled, same, {model, subtask, random, kModelBatch});
  for (const Game& small : {drop_spare_cards(roomy, model).game, roomy.game}) {
    std::optional<Failure> seen = wrong_answer_on(small, program);
    if (seen && seen->trial.wrong_line == roomy.trial.wrong_line)
      return small == roomy.game ? drop_spare_cards(std::move(*seen), program) : seen;
  }
  return std::nullopt;
}

Failure shrink_by_program(Failure failure, const SameFailure& allowed,
                          const ShrinkSetting& setting) {
  const auto within = [&](const SameFailure& same) -> SameFailure {
    return [&allowed, same](const Game& game, const Trial& trial) {
      return same(game, trial) && allowed(game, trial);
    };
  };
  const auto by_moves = [&] {
    const SameFailure same = within(same_symptom(failure));
    failure = shrink(std::move(failure), same, setting);
  };
  by_moves();
  if (!is_large(failure.game)) return failure;
  const Game before = failure.game;
  const SameFailure same = within(same_overrun(failure));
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

void replace_failure(Fault& fault, Failure failure) {
  fault.failure = std::move(failure);
  fault.wrong_line = wrong_line_of(fault.failure);
}

}  // namespace

bool is_not_in_the_logic(const Fault& fault) {
  if (fault.hints.empty()) return false;
  const Hint& hint = fault.hints.front();
  return hint.id == kOtherProblem || (hint.id == "file-io" && hint.where);
}

void Examiner::examine(Fault& fault, const ProgressSink& progress) {
  const StressOptions& options = with_.options;
  const auto tell = [&](Progress::Stage stage) { progress({stage, with_.run.tests}); };
  const auto diagnose_it = [&] {
    if (fault.failure.trial.verdict != Verdict::WA ||
        fault.diagnosis.status != Diagnosis::Status::NotAsked)
      return;
    ProgramTester tester(program_, options.limits, options.diagnosis_budget);
    fault.diagnosis = diagnose(fault.failure.game, tester, subtask_, with_.random);
  };
  fault.shrinking = Completion::OutOfTime;
  fault.wrong_line = wrong_line_of(fault.failure);
  ProgramTester reserve(program_, options.limits, kReserve);
  const Failure original = unmask(fault.failure, reserve);
  replace_failure(fault, original);
  tell(Progress::Stage::Diagnosing);
  diagnose_it();
  tell(Progress::Stage::Shrinking);
  const std::optional<Hypothesis>& named = fault.diagnosis.hypothesis;
  const RuleVariant model = named ? named->variant() : RuleVariant{};
  make_small(
      fault, [](const Game& /*game*/, const Trial& /*trial*/) { return true; },
      named ? &model : nullptr, options.shrinking_budget);
  run_again(fault, original,
            named || is_large(fault.failure.game) ? kRerunsWhenNamed : kRerunsWhenUnnamed,
            with_.run.program.may_read_clock);
  diagnose_it();  // shrinking for size can turn a crash into a wrong answer
  tell(Progress::Stage::Sanitizing);
  if (options.sanitizes_a_named_fault || !fault.diagnosis.confirmed()) ask_sanitizers(fault);
  add_hints(fault, with_.run.tests > options.own_games.size() + Schedule::kShortGames);
}

void Examiner::examine_apart(Fault& fault, const SameFailure& is_its, const RuleVariant* model) {
  const Failure original = fault.failure;
  // Waiting for the limit again and again would take longer than all the rest of the report.
  const bool is_slow = original.trial.verdict == Verdict::TLE && is_large(original.game);
  const Budget& full = with_.options.shrinking_budget;
  if (is_slow) {
    fault.wrong_line = wrong_line_of(original);
  } else {
    make_small(
        fault, is_its, model,
        {original.game.deal.deck.size() == kMostCards ? full.runs / 2 : kRunsToShrinkFurtherFault,
         full.backstop});
  }
  // A budget this small is met as a matter of course.
  if (!is_large(fault.failure.game)) fault.shrinking = Completion::Complete;
  run_again(fault, original, is_slow ? 1 : kRerunsWhenNamed, false);
  if (fault.diagnosis.confirmed()) return;
  ask_sanitizers(fault);
  add_hints(fault, model == nullptr && !fault.description);
}

void Examiner::make_small(Fault& fault, const SameFailure& allowed, const RuleVariant* model,
                          const Budget& budget) {
  ProgramTester reserve(program_, with_.options.limits, kReserve);
  ProgramTester tester(program_, with_.options.limits, budget);
  std::optional<Failure> small =
      model != nullptr
          ? shrink_by_model(fault.failure.game, *model, allowed, reserve, subtask_, with_.random)
          : std::nullopt;
  if (!small)
    small = drop_spare_cards(
        shrink_by_program(fault.failure, allowed, {tester, subtask_, with_.random, kProgramBatch}),
        reserve);
  replace_failure(fault, std::move(*small));
  fault.shrinking = tester.completion();
}

void Examiner::run_again(Fault& fault, const Failure& original, std::size_t times,
                         bool may_read_clock) {
  const auto steadiness = [&] {
    return steadiness_on(fault.failure, times, may_read_clock, program_, with_.options.limits);
  };
  fault.steadiness = steadiness();
  // Shrinking heads for the very edge of a limit; the game that it started from may be well past
  // it.
  if (fault.steadiness == Steadiness::NearLimit && fault.failure.game != original.game) {
    replace_failure(fault, original);
    fault.steadiness = steadiness();
  }
  if (fault.steadiness != Steadiness::Flaky) return;
  fault.diagnosis = {Diagnosis::Status::Unsteady};
  fault.description.reset();
}

// Many a right program has a function whose end is never reached, and the warning with it.
void Examiner::ask_sanitizers(Fault& fault) {
  fault.sanitizer = with_.sanitizers.on_failure(fault.failure);
  const std::vector<CompilerWarning>& warnings = with_.run.warnings;
  const auto is_of_return = [](const CompilerWarning& warning) {
    return warning.flag == "-Wreturn-type";
  };
  fault.lacks_return = with_.sanitizers.are_available()
                           ? fault.sanitizer && contains(fault.sanitizer->what, "value-returning")
                           : fault.failure.trial.verdict != Verdict::WA &&
                                 std::any_of(warnings.begin(), warnings.end(), is_of_return);
}

void Examiner::add_hints(Fault& fault, bool small_games_pass) {
  const StressRun& run = with_.run;
  const auto add = [&](std::optional<Hint> hint) {
    if (hint) fault.hints.push_back(std::move(*hint));
    return hint.has_value();
  };
  const auto& [game, trial] = fault.failure;
  // An output that changes by itself, with no input read, is no answer to any problem.
  const bool is_noise = fault.steadiness == Steadiness::Flaky && !trial.run.read_input;
  // A program that has passed a game is one for this problem.
  if (!is_noise && run.tests == 1) add(hint_on_foreign_source(fault.failure, run.program));
  add(hint_on_files(trial.run, run.program, fault.lacks_return));
  // Without the input that it expects, a program does whatever its unset variables say.
  if (!fault.hints.empty()) {
    if (is_not_in_the_logic(fault)) {
      fault.sanitizer.reset();
      fault.lacks_return = false;
    }
    return;
  }
  if (fault.steadiness != Steadiness::Steady) add(hint_on_unsteadiness(fault.steadiness));
  if (fault.steadiness == Steadiness::Flaky) return;
  if (fault.diagnosis.confirmed()) {
    add(hint_from_output(game, trial.run.output, *fault.wrong_line));
    return;
  }
  ProgramTester tester(program_, with_.options.limits, kReserve);
  const HintInquiry inquiry{
      fault.failure, fault.wrong_line, run.program, fault.sanitizer || fault.lacks_return,
      tester,        subtask_,         with_.random};
  // A game that is large only because shrinking was cut short says nothing of size.
  const std::optional<SizeKind> size = outstanding_size(game);
  if (size && (fault.shrinking == Completion::Complete || small_games_pass)) {
    fault.size = size;
    add(hint_on_size(*size, inquiry));
  } else if (!size) {
    if (!add(hint_on_small_game(inquiry)) && run.program.source.empty() &&
        trial.verdict == Verdict::WA && run.tests == 1)
      add(hint_on_foreign_output(game, trial.run.output));
  }
}

}  // namespace cirno
