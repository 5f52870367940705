#include "p7506/problem/examiner.h"

#include <utility>

#include "p7506/diagnose/game_hints.h"
#include "p7506/diagnose/model_tester.h"
#include "p7506/diagnose/other_problem_hints.h"
#include "p7506/generate/schedule.h"
#include "p7506/generate/spare_cards.h"
#include "p7506/shrink/shrink.h"
#include "p7506/survey/candidates.h"
#include "source/run_hints.h"
#include "stress/sanitized.h"

namespace cirno {
namespace {

// A program that differs in one run of eight is missed once in twenty-five times. After the first
// fault, or on a large game, a few runs have to do.
constexpr std::size_t kReruns = 24;
constexpr std::size_t kFewReruns = 3;

// Candidates at a time: a model costs microseconds to ask, a program milliseconds.
constexpr std::size_t kModelBatch = 300;
constexpr std::size_t kProgramBatch = 40;

// For the few runs that must be made however the rest went.
constexpr Budget kReserve{3 * Budget::kRunsPerTimeout, std::chrono::seconds(60)};

// Further faults start from short games, and there may be many.
constexpr std::size_t kRunsToShrinkFurtherFault = 300;

std::optional<GameFailure> wrong_answer_on(Game game, GameTester& tester) {
  std::optional<Trial> trial = tester.test_one(game);
  if (!trial || trial->verdict != Verdict::WA) return std::nullopt;
  return GameFailure{std::move(game), std::move(*trial)};
}

// A crash or a flood may only be a wrong program running off the end of a tight deck.
GameFailure unmask(GameFailure failure, GameTester& program) {
  if (failure.trial.verdict == Verdict::WA || failure.trial.run.ending == RunEnding::WallLimit)
    return failure;
  Game roomy = with_ample_spare(failure.game);
  if (roomy == failure.game) return failure;
  return wrong_answer_on(std::move(roomy), program).value_or(std::move(failure));
}

SameFailure both(const SameFailure& same, const SameFailure& allowed) {
  return [same, &allowed](const Game& game, const Trial& trial) {
    return same(game, trial) && allowed(game, trial);
  };
}

// Shrinks with the model in the program's place, and has the program confirm the result.
std::optional<GameFailure> shrink_by_model(const Game& game, const RuleVariant& variant,
                                           const SameFailure& allowed, GameTester& program,
                                           const Subtask& subtask, Random& random) {
  ModelTester model(variant);
  const std::optional<GameFailure> modelled = wrong_answer_on(game, model);
  if (!modelled) return std::nullopt;
  const GameFailure roomy =
      shrink(*modelled, both(any_wrong_answer, allowed), {model, subtask, random, kModelBatch});
  for (const Game& small : {drop_spare_cards(roomy, model).game, roomy.game}) {
    std::optional<GameFailure> seen = wrong_answer_on(small, program);
    if (seen && seen->trial.wrong_line == roomy.trial.wrong_line)
      return small == roomy.game ? drop_spare_cards(std::move(*seen), program) : seen;
  }
  return std::nullopt;
}

GameFailure shrink_by_program(GameFailure failure, const SameFailure& allowed,
                              const ShrinkSetting& setting) {
  const auto by_moves = [&] {
    const SameFailure same = both(same_symptom(failure), allowed);
    failure = shrink(std::move(failure), same, setting);
  };
  by_moves();
  if (!is_too_large_for_paper(failure.game)) return failure;
  const Game before = failure.game;
  const SameFailure same = both(same_overrun(failure), allowed);
  failure = shrink_size(std::move(failure), same, setting);
  if (failure.game != before) by_moves();
  return failure;
}

// A misreading that predicts the wrong line can shrink the game far better than the program can.
std::optional<RuleVariant> model_of(const GameFailure& failure) {
  constexpr std::size_t kLatestLine = 3'000;  // every variant is played up to it
  if (failure.trial.verdict != Verdict::WA || failure.trial.wrong_line > kLatestLine)
    return std::nullopt;
  const std::optional<Candidate> candidate =
      best_candidate({Record(PlayedGame(failure.game), failure.trial)});
  return candidate ? std::optional(candidate->cause.variants.front()) : std::nullopt;
}

}  // namespace

bool Examiner::examine_first(GameFault& fault) {
  const StressOptions& options = session_.options;
  const Report& report = session_.report;
  session_.tell({Progress::Stage::Shrinking, report.tests});
  fault.shrinking = Completion::OutOfTime;
  ProgramTester reserve(program_, limits_, kReserve);
  const GameFailure original = unmask(fault.failure, reserve);
  fault.set_failure(original);

  const std::optional<RuleVariant> model = model_of(original);
  const bool is_modelled = make_small(
      fault, [](const Game& /*game*/, const Trial& /*trial*/) { return true; },
      model ? &*model : nullptr, options.shrinking_budget);
  run_again(fault, original,
            !is_modelled && is_too_large_for_paper(fault.failure.game) ? kFewReruns : kReruns,
            report.build.program.may_read_clock);

  session_.tell({Progress::Stage::Sanitizing});
  const bool spares_sanitizers =
      is_modelled && fault.checks.is_steady() && !options.sanitizes_a_named_fault;
  if (!spares_sanitizers) ask_sanitizers(fault);
  add_hints(fault, is_modelled, report.tests > options.given.size() + Schedule::kShortGames);
  return spares_sanitizers;
}

void Examiner::examine_apart(GameFault& fault, const SameFailure& is_its,
                             const RuleVariant* model) {
  const GameFailure original = fault.failure;
  // Waiting for the limit again and again would take longer than all the rest of the report.
  const bool is_slow =
      original.trial.verdict == Verdict::TLE && is_too_large_for_paper(original.game);
  const Budget& full = session_.options.shrinking_budget;
  if (!is_slow) {
    make_small(
        fault, is_its, model,
        {original.game.deal.deck.size() == kMostCards ? full.runs / 2 : kRunsToShrinkFurtherFault,
         full.backstop});
  }
  // A budget this small is met as a matter of course.
  if (!is_too_large_for_paper(fault.failure.game)) fault.shrinking = Completion::Complete;
  run_again(fault, original, is_slow ? 1 : kFewReruns, false);
  if (fault.diagnosis.confirmed()) return;
  ask_sanitizers(fault);
  add_hints(fault, false, model == nullptr && fault.diagnosis.description.empty());
}

bool Examiner::make_small(GameFault& fault, const SameFailure& allowed, const RuleVariant* model,
                          const Budget& budget) {
  ProgramTester reserve(program_, limits_, kReserve);
  ProgramTester tester(program_, limits_, budget);
  std::optional<GameFailure> small =
      model != nullptr
          ? shrink_by_model(fault.failure.game, *model, allowed, reserve, subtask_, random_)
          : std::nullopt;
  const bool is_modelled = small.has_value();
  if (!small)
    small = drop_spare_cards(
        shrink_by_program(fault.failure, allowed, {tester, subtask_, random_, kProgramBatch}),
        reserve);
  fault.set_failure(std::move(*small));
  fault.shrinking = tester.completion();
  return is_modelled;
}

void Examiner::run_again(GameFault& fault, const GameFailure& original, std::size_t times,
                         bool may_read_clock) {
  const auto steadiness = [&] {
    return steadiness_on({case_of(fault.failure.game), fault.failure.trial}, times, may_read_clock,
                         program_, session_.problem, limits_);
  };
  fault.checks.steadiness = steadiness();
  // Shrinking heads for the very edge of a limit; the game that it started from may be well past
  // it.
  if (fault.checks.steadiness == Steadiness::NearLimit && fault.failure.game != original.game) {
    fault.set_failure(original);
    fault.checks.steadiness = steadiness();
  }
  if (fault.checks.steadiness != Steadiness::Flaky) return;
  fault.diagnosis = {Diagnosis::Status::Unsteady};
  fault.misreading.reset();
}

void Examiner::ask_sanitizers(GameFault& fault) {
  const auto& [game, trial] = fault.failure;
  // Running off the deck after a wrong move is no fault of its own.
  cirno::ask_sanitizers(
      session_, {case_of(trial.verdict == Verdict::WA ? with_ample_spare(game) : game), trial},
      fault.checks);
}

void Examiner::add_hints(GameFault& fault, bool is_modelled, bool small_games_pass) {
  const ProgramFacts& facts = session_.report.build.program;
  const bool passed_none = session_.report.tests == 1;
  const auto add = [&](std::optional<Hint> hint) {
    if (hint) fault.hints.push_back(std::move(*hint));
    return hint.has_value();
  };
  const auto& [game, trial] = fault.failure;
  // An output that changes by itself, with no input read, is no answer to any problem.
  const bool is_noise = fault.checks.steadiness == Steadiness::Flaky && !trial.run.read_input;
  // A program that has passed a game is one for this problem.
  if (!is_noise && passed_none) add(hint_on_foreign_source(fault.failure, facts));
  add(hint_on_files({case_of(game), trial}, facts, fault.checks.lacks_return));
  // Without the input that it expects, a program does whatever its unset variables say.
  if (!fault.hints.empty()) {
    if (says_input_is_unused(fault.hints)) {
      fault.checks.sanitizer.reset();
      fault.checks.lacks_return = false;
    }
    return;
  }
  if (fault.checks.steadiness != Steadiness::Steady)
    add(hint_on_unsteadiness(fault.checks.steadiness, facts.kind));
  if (fault.checks.steadiness == Steadiness::Flaky) return;

  ProgramTester tester(program_, limits_, kReserve);
  const HintInquiry inquiry{
      fault.failure, fault.wrong_line, facts,  fault.checks.sanitizer || fault.checks.lacks_return,
      tester,        subtask_,         random_};
  // A game that is large only because shrinking was cut short says nothing of size.
  const std::optional<SizeKind> size = is_modelled ? std::nullopt : outstanding_size(game);
  if (size && (fault.shrinking == Completion::Complete || small_games_pass)) {
    fault.size = size;
    add(hint_on_size(*size, inquiry));
  }
  if (size || add(hint_on_small_game(inquiry))) return;
  if (facts.source.empty() && trial.verdict == Verdict::WA && passed_none)
    add(hint_on_foreign_output(game, trial.run.output));
}

}  // namespace cirno
