// A shrinker holds the best failure so far, and lets the passes offer better ones.
#pragma once

#include <vector>

#include "p7506/shrink/shrink.h"

namespace cirno {

// A game alone is odd to read, so one player costs a little more than two.
std::size_t cost(const Game& game);

class Shrinker {
 public:
  Shrinker(GameFailure failure, const SameFailure& same, const ShrinkSetting& setting);

  // From now on, candidates are run with ample spare cards, if the failure survives that.
  void use_spare_cards();

  // Each takes the first candidate that fails in the same way, and says whether there was one.
  bool try_first(std::vector<Game> candidates);
  bool try_smaller(std::vector<Game> candidates);

  // Returns the game without the spare cards that it was run with.
  const Game& game() const { return game_; }
  const Trial& trial() const { return tested_.trial; }
  GameFailure result() && { return std::move(tested_); }

  Seat players() const { return game_.deal.players(); }
  bool exhausted() const { return setting.tester.completion() != Completion::Complete; }
  // Each failing run takes as long as the limits allow.
  bool is_slow() const {
    return trial().verdict == Verdict::TLE || trial().verdict == Verdict::MLE;
  }

  // Seats the present names, from any of them on: the fault may lie in a name.
  Game named(Deal deal) const;

  // Looks for the least value from `least` to `most` for which `fails` holds, given that it does
  // for `most`. A limit on time or memory has no sharp edge, so there it stops early.
  void bisect(std::uint32_t least, std::uint32_t most,
              const std::function<bool(std::uint32_t)>& fails) const;

  const ShrinkSetting& setting;

 private:
  Game game_;
  GameFailure tested_;
  const SameFailure& same_;
  bool uses_spare_ = false;
};

}  // namespace cirno
