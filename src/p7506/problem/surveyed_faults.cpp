#include "p7506/problem/surveyed_faults.h"

#include <algorithm>
#include <utility>

#include "base/encoding.h"
#include "base/ranges.h"
#include "judge/compare.h"
#include "judge/filtering_executor.h"
#include "p7506/formats/log_parser.h"

namespace cirno {
namespace {

constexpr Budget kFewRuns{2 * Budget::kRunsPerTimeout, std::chrono::seconds(30)};
constexpr std::size_t kGamesToNameFormat = 8;

// A wrong program may print without end on most games, and all that counts is its start.
JudgeLimits with_little_output(JudgeLimits limits) {
  limits.spare_output_bytes = 32 << 10;
  return limits;
}

// What a run printed before it crashed or flooded, as if that were all. A timeout stays one, to be
// paid for.
void overlook_ending(RunResult& run) {
  if (run.succeeded() || run.ending == RunEnding::CpuLimit || run.ending == RunEnding::WallLimit)
    return;
  run = {.output = run.output.substr(0, run.output.rfind('\n') + 1)};
}

// Whether none of these causes can have led to the failure.
SameFailure apart_from(const Causes& causes) {
  return [causes](const Game& game, const Trial& trial) {
    const std::size_t excused = causes.first_line_in(PlayedGame(game));
    return excused == kNone || (trial.verdict == Verdict::WA && trial.wrong_line < excused);
  };
}

GameFault fault_of(const SurveyedFault& surveyed) {
  return {.misreading = surveyed.misreading, .diagnosis = surveyed.diagnosis};
}

// What an unsteady program printed bears out no description.
void take_name(GameFault& fault, const GameFault& known) {
  fault.misreading = known.misreading;
  fault.diagnosis = known.misreading || fault.checks.is_steady() ? known.diagnosis : Diagnosis();
}

bool is_of_names(const GameFault& fault) { return !fault.size && fault.stands_alone(); }

}  // namespace

SurveyedFaults::SurveyedFaults(std::vector<GameFault>& faults, Session& session, Executor& program,
                               const Subtask& subtask, Random& random)
    : faults_(faults),
      session_(session),
      judges_(*session.program),
      program_(program),
      subtask_(subtask),
      random_(random),
      wants_all_(session.options.wants_all_faults()),
      tester_(program, with_little_output(session.options.limits), session.options.naming_budget),
      survey_(tester_, subtask, random) {}

void SurveyedFaults::begin(bool first_stands_alone) {
  first_stands_alone_ = first_stands_alone;
  const Game game = faults_.front().failure.game;
  std::optional<Trial> trial =
      &program_ == &judges_ ? faults_.front().failure.trial : run_once(program_, game);
  if (!first_stands_alone && trial) {
    survey_.add(PlayedGame(game), std::move(*trial));
    first_ = &survey_.records().front();
  }
  survey_.explore(1, [&](std::size_t causes) { tell(causes); });
  if (!wants_all_ || first_ == nullptr) return;
  if (first_->misworded_line != kNone) {
    take_name(faults_.front(), misworded().first);
    return;
  }
  for (std::size_t cause = 0; cause < survey_.causes().list().size(); ++cause) {
    if (!explains_first(cause)) continue;
    // Confirming may forget a cause, which is for the whole survey to decide.
    if (const auto surveyed = survey_.causes().list()[cause].misreading
                                  ? Survey(survey_).confirm(cause)
                                  : std::nullopt)
      take_name(faults_.front(), fault_of(*surveyed));
    return;
  }
}

void SurveyedFaults::finish(bool first_is_given) {
  if (wants_all_)
    survey_.explore(Survey::kMostBatches - 1, [&](std::size_t causes) { tell(causes); });
  take_name(faults_.front(), {});
  add_format();
  // The later a cause was found, the likelier it is a trace of an earlier one.
  for (std::size_t cause = survey_.causes().list().size(); cause-- > 0;)
    add_cause(cause, first_is_given);
  if (!wants_all_) return;
  add_crash();
  for (const AvoidingDealer::Extreme& extreme : survey_.dealer().extremes(survey_.causes()))
    add_extreme(extreme);
}

Diagnosis SurveyedFaults::of_whole_program() const {
  if (named_.parts.empty() && tester_.completion() != Completion::Complete)
    return {Diagnosis::Status::TooSlow};
  if (named_.parts.empty() || named_.parts.size() > 2) return {Diagnosis::Status::NoneFits};
  // The survey has judged each output only up to its first wrong line.
  std::vector<Observation> outputs;
  for (const Record& record : survey_.records()) {
    const RunResult& run = record.trial.run;
    outputs.push_back({record.played.game, run.succeeded()
                                               ? std::optional<std::string_view>(run.output)
                                               : std::nullopt});
  }
  const auto [fitting, tried_all] = fit(outputs);
  for (const Hypothesis& hypothesis : fitting) {
    if (hypothesis.ids() == named_.ids()) return named_.diagnosis(fewest_fresh_games_);
  }
  return {tried_all ? Diagnosis::Status::NoneFits : Diagnosis::Status::Undecided};
}

bool SurveyedFaults::may_hide_more() const {
  const auto& causes = survey_.causes().list();
  const auto& records = survey_.records();
  const std::size_t lost_outputs = count_if(records, [](const Record& record) {
    return !record.trial.run.succeeded() && record.lines_seen() == 0;
  });
  return tester_.completion() != Completion::Complete || 2 * lost_outputs > records.size() ||
         any_of(causes, [](const Cause& cause) { return !cause.misreading; });
}

void SurveyedFaults::tell(std::size_t faults) const {
  session_.tell({Progress::Stage::Surveying, wants_all_ ? std::max(faults, faults_.size()) : 0});
}

std::optional<Trial> SurveyedFaults::run_once(Executor& program, const Game& game) const {
  return ProgramTester(program, session_.options.limits, kFewRuns).test_one(game);
}

void SurveyedFaults::note_name(const GameFault& fault) {
  if (!fault.misreading) return;
  named_.parts.push_back(fault.misreading->parts.front());
  fewest_fresh_games_ = std::min(fewest_fresh_games_, fault.diagnosis.fresh_cases);
}

// `fault` has its name or description. Empty if the game does not fail again.
std::optional<GameFault> SurveyedFaults::examined(GameFault fault, const Game& game, Seen seen,
                                                  const Subtask& subtask, const SameFailure& is_its,
                                                  const RuleVariant* model) {
  if (!wants_all_) return std::nullopt;
  FilteringExecutor filtered(program_, [&](RunResult& run) {
    if (seen == Seen::ByItsMovesHoweverItEnds) overlook_ending(run);
    if (seen != Seen::AsItIs && is_misworded_) run.output = reworded(run.output);
  });
  std::optional<Trial> trial = run_once(filtered, game);
  if (!trial || trial->verdict == Verdict::AC || !is_its(game, *trial)) return std::nullopt;
  fault.set_failure({game, std::move(*trial)});
  Examiner(session_, filtered, subtask, random_).examine_apart(fault, is_its, model);
  if (fault.verdict() == Verdict::TLE && &program_ == &judges_) return fault;

  // The report is of a real run, and of the judge's build if that shows the same.
  trial = run_once(judges_, fault.failure.game);
  if (!trial || trial->verdict == Verdict::AC) return std::nullopt;
  if (&program_ != &judges_) {
    std::optional<Trial> forgiven = run_once(program_, fault.failure.game);
    // That build is slow by itself, so its timeout counts only if the judge's build has one too.
    const bool is_slow =
        fault.verdict() == Verdict::TLE || (forgiven && forgiven->verdict == Verdict::TLE);
    if (!forgiven || forgiven->verdict == Verdict::AC ||
        (is_slow && trial->verdict != Verdict::TLE))
      return std::nullopt;
    fault.is_of_forgiving_build = forgiven->run.output != trial->run.output;
    if (fault.is_of_forgiving_build) trial = std::move(forgiven);
  }
  fault.is_reworded = !trial->run.output.starts_with(fault.failure.trial.run.output);
  fault.failure.trial = std::move(*trial);
  return fault;
}

void SurveyedFaults::add(GameFault fault) {
  // One overrun or missing return can show on every game.
  const auto has_the_finding = [&](const GameFault& other) {
    return other.checks.sanitizer &&
           other.checks.sanitizer->where.value_or(SourceLine{}).number ==
               fault.checks.sanitizer->where.value_or(SourceLine{}).number;
  };
  if (fault.checks.sanitizer && any_of(faults_, has_the_finding)) {
    fault.checks.sanitizer.reset();
    fault.checks.lacks_return = false;
  }
  faults_.push_back(std::move(fault));
  tell(0);
}

// The first failure was examined alone, and now learns which fault it is.
void SurveyedFaults::become_first(const GameFault& known) {
  GameFault& first = faults_.front();
  if (known.misreading)
    std::erase_if(first.hints,
                  [](const Hint& hint) { return hint.bearing == Hint::Bearing::Guess; });
  take_name(first, known);
  first_ = nullptr;
}

std::pair<GameFault, const Record*> SurveyedFaults::misworded() const {
  const Record* shortest = nullptr;
  std::size_t games = 0;
  bool only_layout = true;
  for (const Record& record : survey_.records()) {
    if (record.misworded_line >= record.first_excused || record.trial.verdict != Verdict::WA)
      continue;
    const WrongLine wrong = find_wrong_line(record.played.game, record.trial.run.output).value();
    only_layout = only_layout && wrong.expected &&
                  without_layout(wrong.actual.value_or("")) == without_layout(*wrong.expected) &&
                  without_invisible(*wrong.actual) != *wrong.expected;
    ++games;
    if (shortest == nullptr || record.misworded_line < shortest->misworded_line) shortest = &record;
  }
  if (!only_layout || games < kGamesToNameFormat) return {GameFault(), shortest};
  const Hypothesis format{{{&format_misreading(), format_misreading().forms.front()}}, {}};
  return {fault_of({{}, format, format.diagnosis(games)}), shortest};
}

void SurveyedFaults::add_format() {
  const auto [fault, shortest] = misworded();
  is_misworded_ = shortest != nullptr;
  if (!is_misworded_) return;
  note_name(fault);
  if (first_ != nullptr && first_->misworded_line != kNone) return become_first(fault);
  const SameFailure is_its = [](const Game& game, const Trial& trial) {
    return trial.verdict == Verdict::WA && Record(PlayedGame(game), trial).misworded_line != kNone;
  };
  if (auto found = examined(fault, shortest->played.game, Seen::AsItIs, subtask_, is_its, nullptr))
    add(std::move(*found));
}

// Of the causes that can touch its wrong line, the first failure goes to the first.
bool SurveyedFaults::explains_first(std::size_t number) const {
  if (first_ == nullptr || first_->first_excused == kNone) return false;
  const std::size_t line = survey_.causes().list()[number].first_line_in(first_->played);
  return line <= std::max(first_->first_excused, first_->deviation ? first_->deviation->line : 0);
}

void SurveyedFaults::add_cause(std::size_t number, bool first_is_given) {
  const std::optional<SurveyedFault> surveyed = survey_.confirm(number);
  if (!surveyed) return;
  const Cause cause = survey_.causes().list()[number];
  const GameFault fault = fault_of(*surveyed);
  note_name(fault);
  const Causes others = survey_.causes().without(number);
  const bool is_first = explains_first(number);
  // Its game will do if it shows this fault, and no other before.
  if (is_first && first_->deviation && first_->trial.verdict == Verdict::WA &&
      first_->deviation->line < others.first_line_in(first_->played))
    return become_first(fault);

  // Where the example itself is not clear of a vague fault, shrinking cannot be held to be.
  const PlayedGame example(surveyed->example);
  const bool is_clear = cause.first_line_in(example) < others.first_line_in(example);
  const SameFailure is_its = [&, apart = apart_from(others)](const Game& game, const Trial& trial) {
    if (trial.verdict != Verdict::WA) return false;
    return cause.touches(PlayedGame(game), trial.wrong_line) && (!is_clear || apart(game, trial));
  };
  std::optional<GameFault> found;
  for (const Seen seen : {Seen::ByItsMoves, Seen::ByItsMovesHoweverItEnds}) {
    if (!found)
      found = examined(fault, example.game, seen, subtask_, is_its,
                       cause.is_modelled() ? &cause.variants.front() : nullptr);
  }
  if (!is_first) {
    if (found) add(std::move(*found));
    return;
  }
  // The first failure keeps its verdict, and a game of the user's own stays as it was reported.
  if (!found || first_is_given || found->verdict() != faults_.front().verdict())
    return become_first(fault);
  faults_.front() = std::move(*found);
  first_ = nullptr;
}

// A crash takes its output with it, so only a game that no known fault touches can show one.
void SurveyedFaults::add_crash() {
  const auto is_crash = [](const GameFault& fault) {
    return fault.verdict() != Verdict::WA && !fault.size;
  };
  if (std::any_of(faults_.begin() + (first_stands_alone_ ? 1 : 0), faults_.end(), is_crash)) return;
  const Record* shortest = nullptr;
  for (const Record& record : survey_.records()) {
    if (record.trial.run.succeeded() || record.deviation || record.first_excused != kNone) continue;
    if (shortest == nullptr || record.played.log.size() < shortest->played.log.size())
      shortest = &record;
  }
  if (shortest == nullptr) return;
  std::optional<GameFault> found = examined({}, shortest->played.game, Seen::ByItsMoves, subtask_,
                                            apart_from(survey_.causes()), nullptr);
  // After a wrong line, a crash is no fault of its own.
  if (found && !found->wrong_line) add(std::move(*found));
}

// What shrinks to a small game with plain names is no fault of size, but a trace of a known one.
void SurveyedFaults::add_extreme(const AvoidingDealer::Extreme& extreme) {
  const Game& game = extreme.played.game;
  const auto is_of_deck = [](const GameFault& fault) { return fault.size == SizeKind::Deck; };
  if (game.deal.deck.size() == kMostCards && any_of(faults_, is_of_deck)) return;
  std::optional<GameFault> found =
      examined({}, game, Seen::ByItsMoves, extreme.promise, apart_from(survey_.causes()), nullptr);
  if (!found || (!found->size && !is_of_names(*found))) return;
  const auto is_same = [&](const GameFault& other) {
    if (!found->size) return is_of_names(other);
    return other.size == found->size &&
           (other.verdict() == Verdict::TLE) == (found->verdict() == Verdict::TLE);
  };
  if (none_of(faults_, is_same)) add(std::move(*found));
}

}  // namespace cirno
