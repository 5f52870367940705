#include "p7506/diagnose/game_tester.h"

#include <memory>

#include "p7506/formats/log.h"
#include "p7506/formats/read_game.h"

namespace cirno {
namespace {

const Comparer kByLines;

}  // namespace

Case case_of(const Game& game, Origin origin) { return {input_text(game), log_text(game), origin}; }

CaseSource case_source_of(Game game, Origin origin) {
  return [shared = std::make_shared<const Game>(std::move(game)), origin] {
    return case_of(*shared, origin);
  };
}

Game game_of(const Case& test) { return read_game(source_of(test.input), "").game; }

std::vector<Trial> GameTester::test_all(std::span<const Game> games) {
  return test(games, [](const Game& /*game*/, const Trial& /*trial*/) { return false; });
}

std::optional<Trial> GameTester::test_one(const Game& game) {
  std::vector<Trial> trials = test_all({&game, 1});
  if (trials.empty()) return std::nullopt;
  return std::move(trials.front());
}

ProgramTester::ProgramTester(Executor& program, const JudgeLimits& limits, const Budget& budget)
    : tester_(program, kByLines, limits, budget) {}

std::vector<Trial> ProgramTester::test(std::span<const Game> games, const StopAt& stop) {
  std::vector<Trial> trials(games.size());
  const auto take = [&](std::size_t number, const Case& /*test*/, Trial trial) {
    trials[number] = std::move(trial);
    return stop(games[number], trials[number]);
  };
  trials.resize(tester_.run(
      {games.size(), [&](std::size_t number) { return case_of(games[number]); }, take}));
  return trials;
}

}  // namespace cirno
