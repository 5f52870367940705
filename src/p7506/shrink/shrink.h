// Shrinking turns a failing game into a small one that is still valid and still fails in the same
// way. Each step ends by itself or when the tester's budget is spent, and returns a game that was
// seen to fail.
#pragma once

#include "base/random.h"
#include "p7506/diagnose/game_tester.h"
#include "p7506/rules/promises.h"
#include "p7506/shrink/identity.h"

namespace cirno {

struct ShrinkSetting {
  GameTester& tester;
  const Subtask& subtask;
  Random& random;
  std::size_t batch_size;  // candidates to try at a time
};

// Says whether the game is too large to follow on paper, spare cards aside.
bool is_too_large_for_paper(const Game& game);

// Looks for fewer moves, players and letters. A wrong answer comes back with ample spare cards.
GameFailure shrink(GameFailure failure, const SameFailure& same, const ShrinkSetting& setting);

// Deals new games of ever smaller shape, for a fault that needs size and no particular moves.
GameFailure shrink_size(GameFailure failure, const SameFailure& same, const ShrinkSetting& setting);

// Keeps as few of the cards that the right game never draws as leave a wrong answer's output as it
// is; failing that, as leave its wrong line.
GameFailure drop_spare_cards(GameFailure failure, GameTester& tester);

}  // namespace cirno
