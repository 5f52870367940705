#include "lab/diagnose.h"

#include <algorithm>

#include "lab/compare.h"
#include "lab/prediction.h"

#include "lab/variety.h"

namespace cirno {
namespace {

constexpr int kRounds = 6;
constexpr std::size_t kSurveyGames = 40;
constexpr std::size_t kGamesForEachPart = 12;
constexpr std::size_t kGeneralGames = 12;
constexpr int kMostCandidates = 1'500;

class Doctor {
 public:
  Doctor(const Tester& test, const Subtask& subtask, Random& random)
      : test_(test), subtask_(subtask), random_(random) {}

  std::optional<Diagnosis> run(const Game& failed) {
    // Rare situations show only in a long game; `failed` may be the one that has them.
    std::vector<Game> survey = {with_ample_spare(failed)};
    while (survey.size() <= kSurveyGames) survey.push_back(any_game());
    if (!observe(std::move(survey))) return std::nullopt;
    for (int round = 0; round < kRounds; ++round) {
      const std::vector<Hypothesis> fitting = fit(evidence_);
      if (fitting.empty()) break;
      const std::size_t known = evidence_.size();
      std::optional<std::vector<Game>> fresh = games_to_try(fitting);
      if (!fresh || !observe(std::move(*fresh))) break;
      const auto predicted = [&](const Observation& seen) {
        return reproduces(fitting.front(), seen);
      };
      if (std::all_of(evidence_.begin() + known, evidence_.end(), predicted)) {
        return Diagnosis{fitting.front(), evidence_.size() - known};
      }
    }
    return std::nullopt;
  }

 private:
  Game any_game() { return with_ample_spare(deal_game(short_plan(subtask_, random_), random_)); }

  // False if the program is too slow to be asked.
  bool observe(std::vector<Game> games) {
    std::vector<Trial> trials =
        test_(games, [](const Trial& trial) { return trial.verdict == Verdict::TLE; });
    for (std::size_t i = 0; i < trials.size(); ++i) {
      const bool ended = trials[i].verdict == Verdict::AC || trials[i].verdict == Verdict::WA;
      evidence_.emplace_back(std::move(games[i]),
                             ended ? std::optional(std::move(trials[i].output)) : std::nullopt);
    }
    return trials.size() == games.size();
  }

  // Games on which the leading hypothesis parts ways with each rival, and with itself less either
  // part. Empty if a part never shows, and so cannot be put to the test.
  std::optional<std::vector<Game>> games_to_try(const std::vector<Hypothesis>& fitting) {
    struct Rival {
      Reading reading;
      std::size_t games_wanted;
      bool must_differ;
    };
    const Hypothesis& leader = fitting.front();
    std::vector<Rival> rivals;
    for (std::size_t part = 0; part < leader.parts.size(); ++part) {
      if (leader.parts[part].misreading == &format_misreading()) continue;
      Hypothesis without = leader;
      without.parts.erase(without.parts.begin() + part);
      rivals.push_back({without.reading(), kGamesForEachPart, true});
    }
    std::vector<std::vector<std::string_view>> seen = {leader.ids()};
    for (const Hypothesis& other : fitting) {
      if (std::count(seen.begin(), seen.end(), other.ids()) > 0) continue;
      seen.push_back(other.ids());
      rivals.push_back({other.reading(), 2, false});
    }

    const Reading reading = leader.reading();
    std::vector<Game> games;
    for (int tries = 0; tries < kMostCandidates && !rivals.empty(); ++tries) {
      Game game = any_game();
      const std::string log = predicted_log(game, reading);
      bool telling = false;
      for (Rival& rival : rivals) {
        if (predicted_log(game, rival.reading) == log) continue;
        --rival.games_wanted;
        rival.must_differ = false;
        telling = true;
      }
      std::erase_if(rivals, [](const Rival& rival) { return rival.games_wanted == 0; });
      if (telling) games.push_back(std::move(game));
    }
    if (std::any_of(rivals.begin(), rivals.end(),
                    [](const Rival& rival) { return rival.must_differ; }))
      return std::nullopt;
    for (std::size_t i = 0; i < kGeneralGames; ++i) {
      games.push_back(with_ample_spare(deal_game(medium_plan(subtask_, random_), random_)));
    }
    return games;
  }

  const Tester& test_;
  const Subtask& subtask_;
  Random& random_;
  std::vector<Observation> evidence_;
};

}  // namespace

std::optional<Diagnosis> diagnose(const Game& game, const Tester& test, const Subtask& subtask,
                                  Random& random) {
  return Doctor(test, subtask, random).run(game);
}

Tester tester_for(const Reading& reading) {
  return [reading](std::span<const Game> games, const StopAt& stop) {
    std::vector<Trial> trials;
    for (const Game& game : games) {
      Trial& trial = trials.emplace_back(Trial{.output = predicted_log(game, reading)});
      trial.wrong_line = first_difference(predicted_log(game, {}), trial.output).value_or(0);
      // A log that merely stops short is where the prediction ends, not a wrong line.
      const auto lines =
          static_cast<std::size_t>(std::count(trial.output.begin(), trial.output.end(), '\n'));
      if (trial.wrong_line != 0 && trial.wrong_line <= lines) trial.verdict = Verdict::WA;
      if (stop(trial)) break;
    }
    return trials;
  };
}

}  // namespace cirno
