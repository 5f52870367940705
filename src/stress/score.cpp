#include "stress/score.h"

#include <utility>

#include "p7506/generate/suite.h"

namespace cirno {

Scoring score_on_suite(Executor& program, const StressOptions& options) {
  Suite suite = make_suite(options.seed);
  Scoring scoring;
  for (const Subtask& subtask : kSubtasks) {
    std::vector<Game> games;
    for (TestCase& test : suite.cases) {
      if (test.subtask == &subtask) games.push_back(std::move(test.game));
    }
    const auto fails = [](const Game& /*game*/, const Trial& trial) {
      return trial.verdict != Verdict::AC;
    };
    std::vector<Trial> trials =
        ProgramTester(program, options.limits, {games.size(), Executor::Duration::max()})
            .test(games, fails);
    const bool passed = trials.back().verdict == Verdict::AC;
    scoring.subtasks.push_back({subtask, trials.back().verdict});
    const bool is_allowed = (subtask.cards - options.subtask.cards).empty() &&
                            subtask.most_players <= options.subtask.most_players;
    if (!passed && is_allowed && !scoring.failure)
      scoring.failure = {std::move(games[trials.size() - 1]), std::move(trials.back())};
  }
  return scoring;
}

}  // namespace cirno
