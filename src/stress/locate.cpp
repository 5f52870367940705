#include "stress/locate.h"

#include <algorithm>
#include <set>

#include "p7506/generate/schedule.h"
#include "p7506/survey/avoiding_dealer.h"
#include "p7506/survey/record.h"

namespace cirno {
namespace {

// Apart from the streams of the schedule and of the inquiry.
constexpr std::uint64_t kLocatingStream = ~std::uint64_t{1};
constexpr std::size_t kMixedGames = 24;
constexpr std::size_t kLongestGameForEdits = 3'000;
// Enough that an edit which only suits the shrunk game falls behind.
constexpr std::size_t kGamesOfAMisreading = 12;

std::vector<Game> games_for_edits(const StressOptions& options) {
  std::vector<Game> games = options.own_games;
  for (const Failure& failure : options.earlier) games.push_back(failure.game);
  const Schedule schedule(options.seed, options.subtask);
  for (std::size_t number = 0; number < Schedule::kExtremeGames + kMixedGames; ++number) {
    if (number < Schedule::kLongGames || number >= Schedule::kExtremeGames)
      games.push_back(schedule.game(number));
  }
  std::erase_if(games,
                [](const Game& game) { return game.deal.deck.size() > kLongestGameForEdits; });
  return games;
}

std::optional<Cause> cause_of(const Fault& fault) {
  if (!fault.diagnosis.confirmed()) return std::nullopt;
  const Hypothesis::Part& part = fault.diagnosis.hypothesis->parts.front();
  if (part.misreading == &format_misreading()) return std::nullopt;
  return Cause{.variants = {Hypothesis{{part}, fault.diagnosis.hypothesis->habits}.variant()},
               .bend = part.form.bend};
}

Symptom symptom_of(const Fault& fault, const std::vector<Fault>& all, AvoidingDealer& dealer) {
  Symptom symptom{.failure = fault.failure,
                  .size = fault.size,
                  .sanitizer = fault.sanitizer,
                  .lacks_return = fault.lacks_return,
                  .is_steady = fault.steadiness == Steadiness::Steady};
  if (fault.wrong_line) symptom.clause = fault.wrong_line->clause;
  if (!fault.diagnosis.confirmed()) return symptom;
  const Misreading& misreading = *fault.diagnosis.hypothesis->parts.front().misreading;
  symptom.clause = misreading.clause;
  symptom.misreading = misreading.id;
  std::vector<Cause> others;
  for (const Fault& other : all) {
    if (auto cause = &other == &fault ? std::nullopt : cause_of(other))
      others.push_back(std::move(*cause));
  }
  if (const std::optional<Cause> cause = cause_of(fault)) {
    for (PlayedGame& played :
         dealer.showing(kGamesOfAMisreading, *cause, Causes(std::move(others))))
      symptom.more_games.push_back(std::move(played.game));
  }
  return symptom;
}

}  // namespace

bool still_shows(const Fault& fault, Executor& program, const Report& now) {
  constexpr std::size_t kFreshGames = 40;
  const std::optional<Cause> cause = cause_of(fault);
  if (!cause || now.faults.empty()) return false;
  std::vector<Cause> others;
  for (const Fault& other : now.faults) {
    std::optional<Cause> known = cause_of(other);
    if (!known) continue;
    if (other.diagnosis.hypothesis->parts.front().misreading ==
        fault.diagnosis.hypothesis->parts.front().misreading)
      return true;
    others.push_back(std::move(*known));
  }
  Random random(now.run->seed, kLocatingStream);
  ProgramTester tester(program, now.run->limits,
                       {2 * Budget::kRunsPerTimeout, std::chrono::seconds(30)});
  Support support;
  for (PlayedGame& played : AvoidingDealer(now.run->subtask, random)
                                .showing(kFreshGames, *cause, Causes(std::move(others)))) {
    if (std::optional<Trial> trial = tester.test_one(played.game))
      support.add(Record(std::move(played), std::move(*trial)), cause->variants.front());
  }
  return support.predicted > 0;
}

void locate_faults(Report& report, Compiler& compiler, Executor& program,
                   const StressOptions& options, const ProgressSink& progress) {
  StressRun& run = *report.run;
  Progress told{
      .stage = Progress::Stage::Locating, .games = options.edit_allowance.edits, .faults = 1};
  const auto tell_of_report = [&] {
    Progress with_report = told;
    with_report.so_far = &report;
    progress(with_report);
  };
  tell_of_report();
  Random random(options.seed, kLocatingStream);
  AvoidingDealer dealer(options.subtask, random);
  std::vector<Symptom> symptoms;
  symptoms.reserve(report.faults.size());
  for (const Fault& fault : report.faults)
    symptoms.push_back(symptom_of(fault, report.faults, dealer));
  std::set<std::size_t, std::greater<>> repeats;
  const auto tell = [&](std::size_t symptom, std::size_t edits_tried) {
    told.faults = symptom + 1;
    told.games_done = edits_tried;
    progress(told);
  };
  locate(symptoms,
         {compiler, program, run.program, run.warnings, games_for_edits(options), options.limits,
          options.edit_allowance, tell},
         [&](std::size_t number, Location location) {
           repeats.insert(location.same_as.begin(), location.same_as.end());
           report.faults[number].location = std::move(location);
           tell_of_report();
         });
  for (const std::size_t number : repeats) report.faults.erase(report.faults.begin() + number);
  // Once an edit is known for each fault, what the compiler only guesses is beside the point.
  const auto is_explained = [](const Fault& fault) {
    return fault.steadiness == Steadiness::Steady && !fault.location.mends.empty();
  };
  if (std::all_of(report.faults.begin(), report.faults.end(), is_explained))
    std::erase_if(run.warnings, [](const CompilerWarning& warning) { return warning.is_guess; });
}

}  // namespace cirno
