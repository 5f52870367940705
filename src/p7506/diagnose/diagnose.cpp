#include "p7506/diagnose/diagnose.h"

#include <algorithm>
#include <deque>

#include "p7506/diagnose/prediction.h"
#include "p7506/generate/random_plans.h"
#include "p7506/generate/spare_cards.h"

namespace cirno {
namespace {

// Each time that fresh games refute the leading hypothesis, another may take its place.
constexpr int kMostLeaders = 6;
// Starting the program is most of a run, so a few long games tell more than many short ones. The
// short ones go wrong early, where a hypothesis is cheap to try.
constexpr std::size_t kShortSurveyGames = 10;
constexpr std::size_t kLongSurveyGames = 6;
// Games on which a misreading shows, games that part it from a rival, and long ones of any kind.
constexpr std::size_t kGamesForEachPart = 12;
constexpr std::size_t kGamesForEachRival = 2;
constexpr std::size_t kGeneralGames = 8;
// Dealt to find those; the rarest forms show in about one short game in a hundred.
constexpr int kMostCandidates = 1'500;

class Inquiry {
 public:
  Inquiry(Tester& program, const Subtask& subtask, Random& random)
      : program_(program), subtask_(subtask), random_(random) {}

  Diagnosis run(const Game& failed) {
    // Rare situations show only in a long game; `failed` may be the one that has them.
    std::vector<Game> survey = {with_ample_spare(failed)};
    for (std::size_t i = 0; i < kShortSurveyGames; ++i) survey.push_back(any_game());
    for (std::size_t i = 0; i < kLongSurveyGames; ++i) survey.push_back(long_game());
    observe(std::move(survey), nullptr);
    for (int leaders = 0; leaders < kMostLeaders; ++leaders) {
      if (evidence_.empty()) return {Status::TooSlow};
      const Fit fitting = fit(evidence_);
      if (fitting.hypotheses.empty() && !fitting.tried_all) return {Status::Undecided};
      if (fitting.hypotheses.empty())
        return {saw_wrong_answer_ ? Status::NoneFits : Status::TooSlow};
      const Hypothesis& leader = fitting.hypotheses.front();
      std::optional<std::vector<Game>> fresh = games_to_try(fitting.hypotheses);
      if (!fresh) break;
      const std::size_t known = evidence_.size();
      observe(std::move(*fresh), &leader);
      if (evidence_.size() > known && !reproduces(leader, evidence_.back())) continue;
      // A wrong program may loop once it has run off the deck; any other timeout hid an answer.
      const auto is_foreseen = [&](const Game& game) {
        return reproduces(leader, {game, std::nullopt});
      };
      if (program_.completion() != Completion::Complete ||
          !std::all_of(timed_out_.begin(), timed_out_.end(), is_foreseen))
        return {Status::TooSlow};
      return {Status::Named, leader, evidence_.size() - known};
    }
    return {Status::Undecided};
  }

 private:
  using Status = Diagnosis::Status;

  Game any_game() { return with_ample_spare(deal_game(short_plan(subtask_, random_), random_)); }
  Game long_game() { return with_ample_spare(deal_game(medium_plan(subtask_, random_), random_)); }

  static Observation observation(const Game& game, const Trial& trial) {
    return {game, trial.run.succeeded() ? std::optional<std::string_view>(trial.run.output)
                                        : std::nullopt};
  }

  // Up to the first game that refutes `leader`.
  void observe(std::vector<Game> games, const Hypothesis* leader) {
    std::vector<Trial> trials = program_.test(games, [&](const Game& game, const Trial& trial) {
      return leader != nullptr && trial.verdict != Verdict::TLE &&
             !reproduces(*leader, observation(game, trial));
    });
    for (std::size_t i = 0; i < trials.size(); ++i) {
      saw_wrong_answer_ = saw_wrong_answer_ || trials[i].verdict == Verdict::WA;
      if (trials[i].verdict == Verdict::TLE) {
        timed_out_.push_back(std::move(games[i]));
        continue;
      }
      const Failure& kept = runs_.emplace_back(Failure{std::move(games[i]), std::move(trials[i])});
      evidence_.push_back(observation(kept.game, kept.trial));
    }
  }

  // Games on which the leading hypothesis parts ways with each rival, and with itself less either
  // part. Empty if a part never shows, and so cannot be put to the test.
  std::optional<std::vector<Game>> games_to_try(const std::vector<Hypothesis>& fitting) {
    struct Rival {
      RuleVariant variant;
      std::size_t games_wanted;
      bool must_differ;
    };
    const Hypothesis& leader = fitting.front();
    std::vector<Rival> rivals;
    for (std::size_t part = 0; part < leader.parts.size(); ++part) {
      if (leader.parts[part].misreading == &format_misreading()) continue;
      Hypothesis without = leader;
      without.parts.erase(without.parts.begin() + part);
      rivals.push_back({without.variant(), kGamesForEachPart, true});
    }
    std::vector<std::vector<std::string_view>> seen = {leader.ids()};
    for (const Hypothesis& other : fitting) {
      if (std::count(seen.begin(), seen.end(), other.ids()) > 0) continue;
      seen.push_back(other.ids());
      rivals.push_back({other.variant(), kGamesForEachRival, false});
    }

    const RuleVariant variant = leader.variant();
    std::vector<Game> games;
    for (int tries = 0; tries < kMostCandidates && !rivals.empty(); ++tries) {
      Game game = any_game();
      const std::string log = predicted_log(game, variant);
      bool parts_them = false;
      for (Rival& rival : rivals) {
        if (predicted_log(game, rival.variant) == log) continue;
        --rival.games_wanted;
        rival.must_differ = false;
        parts_them = true;
      }
      std::erase_if(rivals, [](const Rival& rival) { return rival.games_wanted == 0; });
      if (parts_them) games.push_back(std::move(game));
    }
    if (std::any_of(rivals.begin(), rivals.end(),
                    [](const Rival& rival) { return rival.must_differ; }))
      return std::nullopt;
    for (std::size_t i = 0; i < kGeneralGames; ++i) games.push_back(long_game());
    return games;
  }

  Tester& program_;
  const Subtask& subtask_;
  Random& random_;
  std::deque<Failure> runs_;  // that the evidence refers to
  std::vector<Observation> evidence_;
  std::vector<Game> timed_out_;
  bool saw_wrong_answer_ = false;
};

}  // namespace

Diagnosis diagnose(const Game& game, Tester& program, const Subtask& subtask, Random& random) {
  return Inquiry(program, subtask, random).run(game);
}

Diagnosis diagnose(const Game& game, std::string_view output) {
  const Observation seen{game, output};
  auto [fitting, tried_all] = fit({&seen, 1});
  if (fitting.empty())
    return {tried_all ? Diagnosis::Status::NoneFits : Diagnosis::Status::Undecided};
  std::vector<std::string_view> ids;
  for (const Hypothesis& hypothesis : fitting) {
    for (const std::string_view id : hypothesis.ids()) {
      if (std::find(ids.begin(), ids.end(), id) == ids.end()) ids.push_back(id);
    }
  }
  const auto rivals = ids.begin() + fitting.front().parts.size();
  return {.status = Diagnosis::Status::Named,
          .hypothesis = std::move(fitting.front()),
          .rivals = {rivals, ids.end()}};
}

}  // namespace cirno
