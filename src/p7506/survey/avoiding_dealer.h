// This dealer deals games that get far before a known fault can touch them.
#pragma once

#include <vector>

#include "p7506/generate/plan.h"
#include "p7506/survey/cause.h"

namespace cirno {

class AvoidingDealer {
 public:
  AvoidingDealer(const Subtask& subtask, Random& random) : subtask_(subtask), random_(random) {}

  // Returns games that reach many situations before any cause shows.
  std::vector<PlayedGame> covering(std::size_t count, const Causes& causes);

  // Deals up to `count` fresh games in which `wanted` shows before any of `others`. Chance seldom
  // shows a rare cause, so games are then also made by changing cards of those `examples` that do.
  std::vector<PlayedGame> showing(std::size_t count, const Cause& wanted, const Causes& others,
                                  std::vector<Game> examples);

  // An extreme is a large game of one kind: a full table, many rounds, odd names, or the longest
  // deck.
  struct Extreme {
    PlayedGame played;
    Subtask promise;  // the cards that it keeps to
  };
  std::vector<Extreme> extremes(const Causes& causes);

 private:
  std::optional<Game> variation_of(Game game);
  Game any_game(const Causes& causes, const Coverage& covered);

  Subtask subtask_;
  Random& random_;
};

}  // namespace cirno
