#include "diagnose/diagnose.h"

#include <algorithm>

#include "diagnose/prediction.h"
#include "generate/random_plans.h"
#include "generate/spare_cards.h"

namespace cirno {
namespace {

// Each time that fresh games refute the leading hypothesis, another may take its place.
constexpr int kMostLeaders = 6;
constexpr std::size_t kSurveyGames = 40;
// Games on which a misreading shows, games that part it from a rival, and long ones of any kind.
constexpr std::size_t kGamesForEachPart = 12;
constexpr std::size_t kGamesForEachRival = 2;
constexpr std::size_t kGeneralGames = 12;
// Dealt to find those; the rarest forms show in about one short game in a hundred.
constexpr int kMostCandidates = 1'500;

class Inquiry {
 public:
  Inquiry(Tester& program, const Subtask& subtask, Random& random)
      : program_(program), subtask_(subtask), random_(random) {}

  Diagnosis run(const Game& failed) {
    // Rare situations show only in a long game; `failed` may be the one that has them.
    std::vector<Game> survey = {with_ample_spare(failed)};
    while (survey.size() <= kSurveyGames) survey.push_back(any_game());
    if (!observe(std::move(survey))) return {.completion = program_.completion()};
    for (int leaders = 0; leaders < kMostLeaders; ++leaders) {
      const std::vector<Hypothesis> fitting = fit(evidence_).hypotheses;
      if (fitting.empty()) break;
      const std::size_t known = evidence_.size();
      std::optional<std::vector<Game>> fresh = games_to_try(fitting);
      if (!fresh || !observe(std::move(*fresh))) break;
      const auto predicted = [&](const Observation& seen) {
        return reproduces(fitting.front(), seen);
      };
      if (std::all_of(evidence_.begin() + known, evidence_.end(), predicted)) {
        return {fitting.front(), evidence_.size() - known};
      }
    }
    return {.completion = program_.completion()};
  }

 private:
  Game any_game() { return with_ample_spare(deal_game(short_plan(subtask_, random_), random_)); }

  // False if the program is too slow to be asked.
  bool observe(std::vector<Game> games) {
    std::vector<Trial> trials = program_.test_all(games);
    for (std::size_t i = 0; i < trials.size(); ++i) {
      RunResult& run = trials[i].run;
      evidence_.emplace_back(std::move(games[i]),
                             run.succeeded() ? std::optional(std::move(run.output)) : std::nullopt);
    }
    return trials.size() == games.size();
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
    for (std::size_t i = 0; i < kGeneralGames; ++i) {
      games.push_back(with_ample_spare(deal_game(medium_plan(subtask_, random_), random_)));
    }
    return games;
  }

  Tester& program_;
  const Subtask& subtask_;
  Random& random_;
  std::vector<Observation> evidence_;
};

}  // namespace

Diagnosis diagnose(const Game& game, Tester& program, const Subtask& subtask, Random& random) {
  return Inquiry(program, subtask, random).run(game);
}

Diagnosis diagnose(const Game& game, std::string_view output) {
  const Observation seen(game, std::string(output));
  std::vector<Hypothesis> fitting = fit({&seen, 1}).hypotheses;
  if (fitting.empty()) return {};
  std::vector<std::string_view> ids;
  for (const Hypothesis& hypothesis : fitting) {
    for (const std::string_view id : hypothesis.ids()) {
      if (std::find(ids.begin(), ids.end(), id) == ids.end()) ids.push_back(id);
    }
  }
  const auto rivals = ids.begin() + fitting.front().parts.size();
  return {.hypothesis = std::move(fitting.front()), .rivals = {rivals, ids.end()}};
}

}  // namespace cirno
