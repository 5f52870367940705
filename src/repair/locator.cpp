#include "repair/locator.h"

#include <algorithm>
#include <numeric>

#include "generate/spare_cards.h"
#include "judge/wrong_line.h"
#include "repair/leads.h"
#include "repair/proposals.h"
#include "repair/workshop.h"

namespace cirno {
namespace {

// The first build holds the usual slips, and is all that most faults need.
constexpr std::size_t kFirstBoard = 2'000;
constexpr std::size_t kLaterBoard = 6'000;
// The search ends with the heat in which an edit mends every game.
constexpr std::size_t kHeat = 500;
// Only edits this likely are worth a build of their own.
constexpr Cost kDearestToBuild = kOccasional + 5;
constexpr Cost kDearestToBuildFirst = kTypical;
// A longer game would be too slow to play a thousand times.
constexpr std::size_t kLongestDeck = 5'000;
constexpr std::size_t kRoundsForOwnBuild = 30;

constexpr std::size_t kStepsOfTrace = 20'000'000;
constexpr std::size_t kStepsForAnyGame = 20'000;
constexpr std::size_t kStepsForACard = 500;

// What an edited program prints past the log does not matter, and one that hangs is soon given up.
JudgeLimits limits_for_edits(JudgeLimits limits, std::chrono::microseconds usual) {
  limits.spare_output_bytes = 16 << 10;
  limits.cpu_time =
      std::chrono::milliseconds(250) + 4 * std::chrono::ceil<std::chrono::milliseconds>(usual);
  return limits;
}

class Search {
 public:
  Search(Workshop& workshop, std::span<const Symptom> all, const Symptom& symptom,
         const LocatorSetting& setting)
      : workshop_(workshop),
        all_(all),
        symptom_(symptom),
        setting_(setting),
        suspicion_(workshop.outline(), symptom, setting.warnings),
        contest_(all.size() == 1, all.size() > 1 && symptom.clause != Clause::Format),
        is_only_fault_(all.size() == 1),
        time_left_(setting.allowance.backstop) {
    for (std::size_t edit = 0; edit < workshop.edits().size(); ++edit)
      waiting_.push_back({edit, suspicion_.cost_of(workshop.edits()[edit])});
    std::sort(waiting_.begin(), waiting_.end());
  }

  Location run(Leads& leads) {
    const bool can_switch =
        symptom_.is_steady && symptom_.failure.game.deal.deck.size() <= kLongestDeck;
    build_alone(kDearestToBuildFirst, false);
    if (can_switch && !is_mended()) try_boards();
    build_alone(kDearestToBuild, rounds_.empty());

    std::sort(ranked_.begin(), ranked_.end());
    const Outline& outline = workshop_.outline();
    for (const Entrant& entrant : ranked_) {
      const Edit& edit = workshop_.edits()[entrant.edit];
      // An unsteady program passes games by chance.
      if (symptom_.is_steady) leads.add_edit(entrant, edit, outline, suspicion_);
      if (entrant.is_harmless) found_.mends.push_back(patch_of(edit, outline.tokens));
    }
    if (!ranked_.empty() && ranked_.front().is_harmless)
      found_.same_as = ranked_.front().other_faults_mended;
    leads.add_counts(counts_);
    found_.is_complete = time_left_ > Executor::Duration::zero();
    return std::move(found_);
  }

 private:
  bool is_mended() const {
    return std::any_of(ranked_.begin(), ranked_.end(),
                       [](const Entrant& entrant) { return entrant.mends_all(); });
  }
  bool is_over() const { return is_mended() || time_left_ <= Executor::Duration::zero(); }

  std::vector<Trial> run_tasks(
      Executor& program, std::size_t count, const JudgeLimits& limits,
      const std::function<std::pair<const Game&, std::string>(std::size_t)>& task_of) {
    std::vector<Trial> trials(count);
    const auto task = [&](std::size_t number) {
      auto [game, environment] = task_of(number);
      Executor::Task made =
          trial_task(game, limits, [&, number](const Game& /*game*/, Trial trial) {
            trials[number] = std::move(trial);
            return false;
          });
      made.environment = std::move(environment);
      return made;
    };
    const auto [finished, time_taken] =
        program.run({.size = count, .task = task, .time_allowed = time_left_});
    time_left_ -= finished < count ? time_left_ : time_taken;
    trials.resize(finished);
    return trials;
  }

  bool is_short_other(const Symptom& other) const {
    return &other != &symptom_ && other.failure.game.deal.deck.size() <= kLongestDeck;
  }

  std::vector<Game> games_to_play() const {
    const Failure& own = symptom_.failure;
    std::vector<Game> games{own.game};
    // Without spare cards, a wrong program may fail only for running off the end of its deck.
    for (const Game& game : symptom_.more_games) games.push_back(with_ample_spare(game));
    for (const Symptom& other : all_) {
      if (is_short_other(other)) games.push_back(other.failure.game);
    }
    for (const Game& game : setting_.games) games.push_back(with_ample_spare(game));
    return games;
  }

  // Failing and passing games take turns, the longest passing ones first: they put most edits out.
  std::vector<Round> rounds_from(const std::vector<Game>& games,
                                 const std::vector<Trial>& trials) const {
    const auto clause_of = [&](std::size_t number) {
      const auto wrong = find_wrong_line(games[number], trials[number].run.output);
      return wrong ? std::optional(wrong->clause) : std::nullopt;
    };
    std::vector<Round> rounds;
    for (std::size_t i = 0; i < trials.size(); ++i) {
      const std::size_t reach = contest_.reach_of(games[i], trials[i]);
      const bool is_alike = is_only_fault_ || i == 0 ||
                            (symptom_.more_games.empty() ? clause_of(i) == clause_of(0)
                                                         : i <= symptom_.more_games.size());
      rounds.push_back({games[i], reach, reach != Round::kPassed && is_alike});
      for (const Symptom& other : all_) {
        if (is_short_other(other) && other.failure.game == games[i])
          rounds.back().other_fault = &other - all_.data();
      }
    }
    return rounds;
  }

  static void interleave(std::vector<Round>& rounds) {
    const auto length = [](const Round& round) {
      return std::min(round.reach, round.game.deal.deck.size());
    };
    const auto others = std::stable_partition(rounds.begin() + 1, rounds.end(),
                                              [](const Round& round) { return round.shows_fault; });
    // Very long games come last: they are slow, and few edits get that far.
    constexpr std::size_t kBestLength = 150;
    std::stable_sort(others, rounds.end(), [&](const Round& a, const Round& b) {
      const auto rank = [&](const Round& round) {
        return length(round) > kBestLength ? length(round) : kBestLength - length(round);
      };
      return rank(a) < rank(b);
    });
    std::vector<Round> mixed;
    for (auto failing = rounds.begin(), other = others;
         failing != others || other != rounds.end();) {
      if (failing != others) mixed.push_back(std::move(*failing++));
      if (other != rounds.end()) mixed.push_back(std::move(*other++));
    }
    rounds = std::move(mixed);
  }

  // Returns whether the fault shows in this build, which is not optimised.
  bool trace_games(Executor& program) {
    const std::vector<Game> games = games_to_play();
    const auto traced = [&](std::size_t count) {
      return run_tasks(program, count,
                       limits_for_edits(setting_.limits, setting_.limits.cpu_time / 4),
                       [&](std::size_t number) {
                         return std::pair<const Game&, std::string>(
                             games[number], Switchboard::setting_for_trace(kStepsOfTrace));
                       });
    };
    std::vector<Trial> trials = traced(1);
    if (trials.empty() || contest_.reach_of(games[0], trials[0]) == Round::kPassed) return false;
    const bool loops = Switchboard::trace_in(trials[0].run.errors).steps > kStepsOfTrace / 2;
    trials = traced(loops ? std::min(games.size(), kRoundsForOwnBuild) : games.size());
    if (trials.empty() || contest_.reach_of(games[0], trials[0]) == Round::kPassed) return false;

    rounds_ = rounds_from(games, trials);
    std::vector<Switchboard::Trace> traces;
    std::size_t steps_to_start = kStepsOfTrace;
    for (const Trial& trial : trials) {
      traces.push_back(Switchboard::trace_in(trial.run.errors));
      if (!trial.run.succeeded()) continue;
      steps_to_start = std::min(steps_to_start, traces.back().steps);
      usual_time_ = std::max(usual_time_, trial.run.cpu_time);
    }
    for (std::size_t i = 0; i < rounds_.size(); ++i) {
      const std::size_t own =
          trials[i].run.succeeded() ? traces[i].steps : steps_to_start % kStepsOfTrace;
      rounds_[i].most_steps =
          kStepsForAnyGame + kStepsForACard * games[i].deal.deck.size() + 4 * own;
      count_lines(traces[i], rounds_[i], i == 0);
    }
    interleave(rounds_);
    return true;
  }

  void count_lines(const Switchboard::Trace& trace, const Round& round, bool is_own_game) {
    if (!round.shows_fault && round.reach != Round::kPassed) return;
    const auto count =
        round.shows_fault ? &LineCounts::Count::failing : &LineCounts::Count::passing;
    ++(counts_.games.*count);
    std::set<std::size_t> lines;
    for (const std::size_t site : trace.sites) {
      if (site < workshop_.sites().size() && workshop_.sites()[site].is_watched)
        lines.insert(workshop_.outline().tokens[workshop_.sites()[site].span.begin].line);
    }
    for (const std::size_t line : lines) {
      if (is_own_game || counts_.lines.contains(line)) ++(counts_.lines[line].*count);
    }
  }

  void try_boards() {
    std::size_t offered = 0;
    for (std::size_t next = 0; !is_over() && found_.edits_tried < setting_.allowance.edits;
         ++next) {
      offered = std::min(offered + (next == 0 ? kFirstBoard : kLaterBoard), waiting_.size());
      if (next == workshop_.boards().size()) {
        std::vector<std::size_t> edits;
        for (std::size_t i = 0; i < offered; ++i) edits.push_back(waiting_[i].edit);
        workshop_.build_board(std::move(edits));
        if (next == workshop_.boards().size()) return;
      }
      Workshop::Board& board = workshop_.boards()[next];
      if (!board.program || (rounds_.empty() && !trace_games(*board.program))) return;
      try_board(board);
    }
  }

  void try_board(Workshop::Board& board) {
    const JudgeLimits limits = limits_for_edits(setting_.limits, usual_time_);
    const std::vector<Trial> traced =
        run_tasks(*board.program, 1, limits, [&](std::size_t /*number*/) {
          return std::pair<const Game&, std::string>(
              rounds_[0].game, Switchboard::setting_for_trace(rounds_[0].most_steps));
        });
    // An edit can mend the game only if the program fails it without one.
    const std::size_t reach =
        traced.empty() ? Round::kPassed : contest_.reach_of(rounds_[0].game, traced[0]);
    if (reach == Round::kPassed || (!is_only_fault_ && reach > rounds_[0].reach)) return;
    const Switchboard::Trace trace = Switchboard::trace_in(traced[0].run.errors);
    std::vector<Entrant> entrants;
    for (const Entrant& entrant : waiting_) {
      if (board.switchboard.has(entrant.edit) &&
          (trace.sites.empty() || board.switchboard.reaches(trace, entrant.edit)))
        entrants.push_back(entrant);
    }
    const auto play = [&](std::span<const Entrant> playing, const Round& round) {
      return run_tasks(*board.program, playing.size(), limits, [&](std::size_t number) {
        return std::pair<const Game&, std::string>(
            round.game, board.switchboard.setting(playing[number].edit, round.most_steps));
      });
    };
    for (std::size_t first = 0;
         first < entrants.size() && !is_over() && found_.edits_tried < setting_.allowance.edits;
         first += kHeat) {
      const std::size_t size = std::min(kHeat, entrants.size() - first);
      for (const Entrant& entrant : contest_.hold(
               {entrants.begin() + first, entrants.begin() + first + size}, rounds_, play))
        ranked_.push_back(entrant);
      setting_.progress(found_.edits_tried += size);
    }
  }

  // With `takes_any`, also those that could be switched in: the fault does not show on a board.
  void build_alone(Cost dearest, bool takes_any) {
    for (const Entrant& entrant : waiting_) {
      if (entrant.cost > dearest || builds_ == setting_.allowance.builds || is_over()) return;
      const Edit& edit = workshop_.edits()[entrant.edit];
      const bool is_suspected = entrant.cost + kTypical <= edit.cost;
      const bool needs_it =
          edit.kind == Edit::Kind::Size || edit.kind == Edit::Kind::Return ||
          (edit.kind == Edit::Kind::Declaration && workshop_.sites_of(entrant.edit).empty());
      const bool is_likely =
          is_suspected || edit.kind == Edit::Kind::Declaration || edit.kind == Edit::Kind::Size;
      if (!is_likely || !(needs_it || takes_any) || !built_.insert(entrant.edit).second) continue;
      ++builds_;
      try_alone(entrant);
      setting_.progress(++found_.edits_tried);
    }
  }

  void try_alone(const Entrant& entrant) {
    const Tokens& tokens = workshop_.outline().tokens;
    const std::unique_ptr<Compiler> compiler = setting_.compiler.for_source(
        patched(tokens.bytes, patch_of(workshop_.edits()[entrant.edit], tokens)), false);
    const std::unique_ptr<Executor> program = compiler ? compiler->build().program : nullptr;
    if (!program) return;
    JudgeLimits limits = setting_.limits;
    limits.spare_output_bytes = limits_for_edits(limits, {}).spare_output_bytes;
    if (judges_rounds_.empty()) {
      std::vector<Game> games = games_to_play();
      // Each game may take the whole time limit.
      games.resize(std::min(
          games.size(), symptom_.failure.trial.verdict == Verdict::TLE ? 1 : kRoundsForOwnBuild));
      std::vector<Trial> trials =
          run_tasks(setting_.program, games.size(), limits, [&](std::size_t number) {
            return std::pair<const Game&, std::string>(games[number], "");
          });
      if (trials.empty()) return;
      if (!symptom_.is_steady) trials[0] = symptom_.failure.trial;
      judges_rounds_ = rounds_from(games, trials);
    }
    const auto play = [&](std::span<const Entrant> /*playing*/, const Round& round) {
      return run_tasks(*program, 1, limits, [&](std::size_t /*number*/) {
        return std::pair<const Game&, std::string>(round.game, "");
      });
    };
    if (judges_rounds_[0].reach == Round::kPassed) return;
    for (const Entrant& result : contest_.hold({entrant}, judges_rounds_, play))
      ranked_.push_back(result);
  }

  Workshop& workshop_;
  std::span<const Symptom> all_;
  const Symptom& symptom_;
  const LocatorSetting& setting_;
  Suspicion suspicion_;
  Contest contest_;
  bool is_only_fault_;
  Executor::Duration time_left_;
  std::chrono::microseconds usual_time_{};
  std::vector<Entrant> waiting_;  // all edits, the likeliest first
  std::vector<Round> rounds_;     // as a board plays them
  std::vector<Round> judges_rounds_;
  std::set<std::size_t> built_;
  std::size_t builds_ = 0;
  std::vector<Entrant> ranked_;
  LineCounts counts_;
  Location found_;
};

}  // namespace

void locate(std::span<const Symptom> symptoms, const LocatorSetting& setting,
            const std::function<void(std::size_t number, Location)>& found) {
  const ProgramFacts& facts = setting.facts;
  if (facts.kind == ProgramKind::Executable) return;
  std::optional<Outline> outline =
      facts.kind == ProgramKind::Python ? std::nullopt : outline_of(facts.bytes);
  std::optional<Workshop> workshop;
  if (outline) workshop.emplace(std::move(*outline), setting.compiler);
  std::set<std::size_t> passed_over;
  for (std::size_t number = 0; number < symptoms.size(); ++number) {
    if (passed_over.contains(number)) continue;
    Leads leads(facts);
    Location location =
        workshop ? Search(*workshop, symptoms, symptoms[number], setting).run(leads) : Location{};
    leads.add_messages(symptoms[number], setting.warnings, symptoms.size() == 1);
    location.leads = std::move(leads).best();
    std::erase_if(location.same_as, [&](std::size_t other) {
      return other < number || !symptoms[other].misreading.empty();
    });
    passed_over.insert(location.same_as.begin(), location.same_as.end());
    found(number, std::move(location));
  }
}

std::vector<Patch> likely_mends(const ProgramFacts& facts, const Symptom& symptom,
                                std::span<const CompilerWarning> warnings) {
  constexpr std::size_t kMostGuesses = 3;
  const std::optional<Outline> outline = outline_of(facts.bytes);
  if (!outline) return {};
  const Suspicion suspicion(*outline, symptom, warnings);
  std::multimap<Cost, Patch> by_cost;
  for (const Edit& edit : propose_edits(*outline, Guarded(*outline))) {
    if (edit.kind == Edit::Kind::Size && suspicion.cost_of(edit) < kDearestToBuild)
      by_cost.emplace(suspicion.cost_of(edit), patch_of(edit, outline->tokens));
  }
  std::vector<Patch> mends;
  for (auto& [cost, patch] : by_cost) {
    if (mends.size() < kMostGuesses) mends.push_back(std::move(patch));
  }
  return mends;
}

}  // namespace cirno
