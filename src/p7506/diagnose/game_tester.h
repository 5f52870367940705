#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "judge/tester.h"
#include "p7506/rules/game.h"

namespace cirno {

// A case holds a game as text, with its log.
Case case_of(const Game& game, Origin origin = Origin::Generated);
CaseSource case_source_of(Game game, Origin origin = Origin::Generated);
Game game_of(const Case& test);

struct GameFailure {
  Game game;
  Trial trial;
};

// Naming and shrinking put their questions to a game tester, which is a program or a model of one.
class GameTester {
 public:
  // It may be called from several threads.
  using StopAt = std::function<bool(const Game&, const Trial&)>;

  virtual ~GameTester() = default;

  // Tries the games in order, up to and including the first that `stop` accepts. It returns fewer
  // once its budget is spent.
  virtual std::vector<Trial> test(std::span<const Game> games, const StopAt& stop) = 0;
  virtual Completion completion() const { return Completion::Complete; }

  std::vector<Trial> test_all(std::span<const Game> games);
  std::optional<Trial> test_one(const Game& game);
};

class ProgramTester final : public GameTester {
 public:
  ProgramTester(Executor& program, const JudgeLimits& limits, const Budget& budget = {});

  std::vector<Trial> test(std::span<const Game> games, const StopAt& stop) override;
  Completion completion() const override { return tester_.completion(); }

 private:
  Tester tester_;
};

}  // namespace cirno
