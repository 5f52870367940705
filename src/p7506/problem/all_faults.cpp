#include "p7506/problem/all_faults.h"

#include <algorithm>
#include <utility>

#include "base/encoding.h"
#include "judge/compare.h"
#include "judge/filtering_executor.h"
#include "p7506/formats/log_parser.h"
#include "p7506/generate/spare_cards.h"
#include "p7506/shrink/shrink.h"

namespace cirno {
namespace {

constexpr Budget kFewRuns{2 * Budget::kRunsPerTimeout, std::chrono::seconds(30)};
constexpr std::size_t kGamesToNameFormat = 8;
// The deck of the shortest game there is.
constexpr std::size_t kShortestDeck = 1 + kHandSize;

bool has_hint(const Fault& fault, std::initializer_list<std::string_view> ids) {
  return std::any_of(fault.hints.begin(), fault.hints.end(), [&](const Hint& hint) {
    return std::count(ids.begin(), ids.end(), hint.id) > 0;
  });
}

// The order in which to mend faults, since those early in it show in more games.
std::size_t rank_of(const Fault& fault) {
  constexpr std::array kOrder = {Clause::Format,     Clause::CardEffect,   Clause::Highest,
                                 Clause::Draw,       Clause::HighestTie,   Clause::Escape,
                                 Clause::NextPlayer, Clause::DoubleEscape, Clause::Lowest,
                                 Clause::LowestTie,  Clause::SecondCard,   Clause::Loss,
                                 Clause::RoundStart};
  if (fault.size || has_hint(fault, {"names"})) return kOrder.size() + 2;
  if (fault.failure.trial.verdict != Verdict::WA)
    return fault.failure.game.deal.deck.size() <= kShortestDeck ? 0 : kOrder.size() + 1;
  const auto& named = fault.diagnosis.hypothesis;
  const Clause clause = named ? named->parts.front().misreading->clause : fault.wrong_line->clause;
  return 1 + (std::find(kOrder.begin(), kOrder.end(), clause) - kOrder.begin());
}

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

class FurtherFaults {
 public:
  // `program` is the judge's build, or the forgiving one.
  FurtherFaults(std::vector<Fault>& faults, Executor& judges, Executor& program,
                const Examination& with, const ProgressSink& progress)
      : faults_(faults),
        judges_(judges),
        program_(program),
        with_(with),
        progress_(progress),
        tester_(program, with_little_output(with.options.limits), with.options.survey_budget),
        survey_(tester_, with.options.subtask, with.random),
        whole_(faults.front().diagnosis) {}

  bool run(bool first_stands_alone) {
    const Game game = faults_.front().failure.game;
    std::optional<Trial> trial =
        &program_ == &judges_ ? faults_.front().failure.trial : run_once(program_, game);
    if (!first_stands_alone && trial) {
      survey_.add(game, std::move(*trial));
      first_ = &survey_.records().front();
    }
    survey_.explore([&](std::size_t causes) { tell(causes); });
    add_format();
    // The later a cause was found, the likelier it is a trace of an earlier one.
    for (std::size_t cause = survey_.causes().list().size(); cause-- > 0;) add_cause(cause);
    add_crash(first_stands_alone);
    const bool tried_all = tester_.completion() == Completion::Complete;
    for (const AvoidingDealer::Extreme& extreme : survey_.dealer().extremes(survey_.causes()))
      add_extreme(extreme);
    const auto& causes = survey_.causes().list();
    const auto& records = survey_.records();
    const auto lost_output = [](const Record& record) {
      return !record.trial.run.succeeded() && record.lines_seen() == 0;
    };
    return !tried_all ||
           std::any_of(causes.begin(), causes.end(),
                       [](const Cause& cause) { return !cause.misreading; }) ||
           2 * static_cast<std::size_t>(
                   std::count_if(records.begin(), records.end(), lost_output)) >
               records.size();
  }

 private:
  enum class Seen : std::uint8_t { AsItIs, ByItsMoves, ByItsMovesHoweverItEnds };

  void tell(std::size_t faults) const {
    progress_({.stage = Progress::Stage::Surveying, .faults = std::max(faults, faults_.size())});
  }
  std::optional<Trial> run_once(Executor& program, const Game& game) const {
    return ProgramTester(program, with_.options.limits, kFewRuns).test_one(game);
  }

  // Whether none of these causes can have led to the failure.
  static SameFailure apart_from(const Causes& causes) {
    return [causes](const Game& game, const Trial& trial) {
      const std::size_t excused = causes.first_line_in(PlayedGame(game));
      return excused == kNoLine || (trial.verdict == Verdict::WA && trial.wrong_line < excused);
    };
  }

  // `fault` has its name or description. Empty if the game does not fail again.
  std::optional<Fault> examined(Fault fault, const Game& game, Seen seen, const Subtask& subtask,
                                const SameFailure& is_its, const RuleVariant* model) {
    FilteringExecutor filtered(program_, [&](RunResult& run) {
      if (seen == Seen::ByItsMovesHoweverItEnds) overlook_ending(run);
      if (seen != Seen::AsItIs && is_misworded_) run.output = reworded(run.output);
    });
    std::optional<Trial> trial = run_once(filtered, game);
    if (!trial || trial->verdict == Verdict::AC || !is_its(game, *trial)) return std::nullopt;
    fault.failure = {game, std::move(*trial)};
    Examiner(filtered, subtask, with_).examine_apart(fault, is_its, model);
    if (fault.failure.trial.verdict == Verdict::TLE && &program_ == &judges_) return fault;

    // The report is of a real run, and of the judge's build if that shows the same.
    trial = run_once(judges_, fault.failure.game);
    if (!trial || trial->verdict == Verdict::AC) return std::nullopt;
    if (&program_ != &judges_) {
      std::optional<Trial> forgiven = run_once(program_, fault.failure.game);
      if (!forgiven || (forgiven->verdict == Verdict::TLE && trial->verdict != Verdict::TLE))
        return std::nullopt;
      fault.is_of_forgiving_build = forgiven->run.output != trial->run.output;
      if (fault.is_of_forgiving_build) trial = std::move(forgiven);
    }
    std::string shown = std::exchange(fault.failure.trial, std::move(*trial)).run.output;
    if (shown != fault.failure.trial.run.output) fault.reworded_output = std::move(shown);
    return fault;
  }

  void add(Fault fault) {
    // One overrun or missing return can show on every game.
    const auto has_the_finding = [&](const Fault& other) {
      return other.sanitizer && other.sanitizer->where.value_or(SourceLine{}).number ==
                                    fault.sanitizer->where.value_or(SourceLine{}).number;
    };
    if (fault.sanitizer && std::any_of(faults_.begin(), faults_.end(), has_the_finding)) {
      fault.sanitizer.reset();
      fault.lacks_return = false;
    }
    faults_.push_back(std::move(fault));
    tell(0);
  }

  // The first failure was examined alone, and now learns which fault it is.
  void become_first(const Fault& known) {
    Fault& first = faults_.front();
    if (known.diagnosis.confirmed())
      std::erase_if(first.hints, [](const Hint& hint) { return hint.id == "no-positive-result"; });
    if (!whole_.confirmed() || whole_.hypothesis->parts.size() > 1)
      first.diagnosis = known.diagnosis;
    if (!first.diagnosis.confirmed()) first.description = known.description;
    first_ = nullptr;
  }

  void add_format() {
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
      if (shortest == nullptr || record.misworded_line < shortest->misworded_line)
        shortest = &record;
    }
    is_misworded_ = shortest != nullptr;
    if (!is_misworded_) return;
    Fault fault;
    if (only_layout && games >= kGamesToNameFormat)
      fault.diagnosis = {
          Diagnosis::Status::Named,
          Hypothesis{{{&format_misreading(), format_misreading().forms.front()}}, {}}, games};
    if (first_ != nullptr && first_->misworded_line != kNoLine) return become_first(fault);
    const SameFailure is_its = [](const Game& game, const Trial& trial) {
      return trial.verdict == Verdict::WA &&
             Record(PlayedGame(game), trial).misworded_line != kNoLine;
    };
    if (auto found = examined(fault, shortest->played.game, Seen::AsItIs, with_.options.subtask,
                              is_its, nullptr))
      add(std::move(*found));
  }

  // Of the causes that can touch its wrong line, the first failure goes to the first.
  bool explains_first(std::size_t number) const {
    if (first_ == nullptr || first_->first_excused == kNoLine) return false;
    const std::size_t line = survey_.causes().list()[number].first_line_in(first_->played);
    return line <= std::max(first_->first_excused, first_->deviation ? first_->deviation->line : 0);
  }

  void add_cause(std::size_t number) {
    const std::optional<SurveyedFault> surveyed = survey_.confirm(number);
    if (!surveyed) return;
    const Cause cause = survey_.causes().list()[number];
    Fault fault{.description = surveyed->description};
    if (surveyed->misreading)
      fault.diagnosis = {Diagnosis::Status::Named, surveyed->misreading, surveyed->fresh_games};
    const Causes others = survey_.causes().without(number);
    const bool is_first = explains_first(number);
    // Its game will do if it shows this fault, and no other before.
    if (is_first && first_->deviation && first_->trial.verdict == Verdict::WA &&
        first_->deviation->line < others.first_line_in(first_->played))
      return become_first(fault);

    // Where the example itself is not clear of a vague fault, shrinking cannot be held to be.
    const PlayedGame example(surveyed->example);
    const bool is_clear = cause.first_line_in(example) < others.first_line_in(example);
    const SameFailure is_its = [&, apart = apart_from(others)](const Game& game,
                                                               const Trial& trial) {
      if (trial.verdict != Verdict::WA) return false;
      return cause.touches(PlayedGame(game), trial.wrong_line) && (!is_clear || apart(game, trial));
    };
    std::optional<Fault> found;
    for (const Seen seen : {Seen::ByItsMoves, Seen::ByItsMovesHoweverItEnds}) {
      if (!found)
        found = examined(fault, example.game, seen, with_.options.subtask, is_its,
                         cause.is_modelled() ? &cause.variants.front() : nullptr);
    }
    if (!found) return;
    if (!is_first) return add(std::move(*found));
    // The first failure keeps its verdict, and a game of the user's own stays as it was reported.
    const bool may_replace =
        faults_.front().failure.trial.verdict == found->failure.trial.verdict &&
        with_.run.tests > with_.options.own_games.size();
    if (!may_replace) return become_first(fault);
    faults_.front() = std::move(*found);
    first_ = nullptr;
  }

  // A crash takes its output with it, so only a game that no known fault touches can show one.
  void add_crash(bool first_stands_alone) {
    const auto is_crash = [](const Fault& fault) {
      return fault.failure.trial.verdict != Verdict::WA && !fault.size;
    };
    if (std::any_of(faults_.begin() + (first_stands_alone ? 1 : 0), faults_.end(), is_crash))
      return;
    const Record* shortest = nullptr;
    for (const Record& record : survey_.records()) {
      if (record.trial.run.succeeded() || record.deviation || record.first_excused != kNoLine)
        continue;
      if (shortest == nullptr || record.played.log.size() < shortest->played.log.size())
        shortest = &record;
    }
    if (shortest == nullptr) return;
    std::optional<Fault> found =
        examined({}, shortest->played.game, Seen::ByItsMoves, with_.options.subtask,
                 apart_from(survey_.causes()), nullptr);
    // After a wrong line, a crash is no fault of its own.
    if (found && !found->wrong_line) add(std::move(*found));
  }

  // What shrinks to a small game with plain names is no fault of size, but a trace of a known one.
  void add_extreme(const AvoidingDealer::Extreme& extreme) {
    const auto is_known = [&](std::optional<SizeKind> size, bool by_names, bool is_slow) {
      return std::any_of(faults_.begin(), faults_.end(), [&](const Fault& fault) {
        if (by_names) return has_hint(fault, {"names"});
        return fault.size == size && (fault.failure.trial.verdict == Verdict::TLE) == is_slow;
      });
    };
    const Game& game = extreme.played.game;
    const bool is_long = game.deal.deck.size() == kMostCards;
    if (is_long &&
        (is_known(SizeKind::Deck, false, false) || is_known(SizeKind::Deck, false, true)))
      return;
    std::optional<Fault> found = examined({}, game, Seen::ByItsMoves, extreme.promise,
                                          apart_from(survey_.causes()), nullptr);
    if (!found || (!found->size && !has_hint(*found, {"names"}))) return;
    if (!is_known(found->size, !found->size, found->failure.trial.verdict == Verdict::TLE))
      add(std::move(*found));
  }

  std::vector<Fault>& faults_;
  Executor& judges_;
  Executor& program_;
  const Examination& with_;
  const ProgressSink& progress_;
  ProgramTester tester_;
  Survey survey_;
  Diagnosis whole_;
  const Record* first_ = nullptr;  // the first failure, until it is known which fault it shows
  bool is_misworded_ = false;
};

}  // namespace

bool find_further_faults(std::vector<Fault>& faults, Executor& program, Compiler& compiler,
                         const Examination& with, const ProgressSink& progress) {
  const Fault& first = faults.front();
  const Verdict verdict = first.failure.trial.verdict;
  const bool lacks_return = first.lacks_return;
  const bool lost_its_output =
      verdict == Verdict::RE && !first.size && first.failure.trial.run.output.empty();
  const std::unique_ptr<Executor> forgiving =
      lacks_return || lost_its_output ? compiler.build_forgiving() : nullptr;
  const bool dies_at_once = verdict != Verdict::WA &&
                            first.failure.game.deal.deck.size() <= kShortestDeck &&
                            first.failure.trial.wrong_line != 0 &&
                            (first.failure.trial.run.output.empty() || verdict == Verdict::TLE);
  if (has_hint(first, {"freopen", "file-io", "swapped", "out-of-order"})) return true;
  if (!forgiving && (dies_at_once || (first.steadiness == Steadiness::Flaky && !first.sanitizer)))
    return true;

  const bool stands_alone = (lacks_return && forgiving) || first.size || has_hint(first, {"names"});
  const bool may_hide =
      FurtherFaults(faults, program, forgiving ? *forgiving : program, with, progress)
          .run(stands_alone);
  // The first failure decides the verdict, and stays first if the most basic fault has another, or
  // if it is the user's own game.
  const auto by_rank = [](const Fault& a, const Fault& b) { return rank_of(a) < rank_of(b); };
  const bool stays =
      lacks_return || with.run.tests <= with.options.own_games.size() ||
      std::min_element(faults.begin(), faults.end(), by_rank)->failure.trial.verdict != verdict;
  std::stable_sort(faults.begin() + (stays ? 1 : 0), faults.end(), by_rank);
  return may_hide;
}

}  // namespace cirno
