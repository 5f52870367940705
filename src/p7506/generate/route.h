// A route says how many cards it takes to reach a choice point from each p and phase, if any card
// could be forced.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "p7506/generate/dealer.h"

namespace cirno {

class Route {
 public:
  using Distances = std::shared_ptr<const std::vector<std::uint8_t>>;
  static constexpr int kNoWay = 255;

  Route(const ChoicePoint& goal, CardSet cards);

  const ChoicePoint& goal() const { return goal_; }
  int distance(const Position& at) const;

  // Says how well a move serves the goal: the nearer the better, then by the cards that it keeps.
  int rate(const Dealer& dealer, const MoveInContext& moment) const;

 private:
  ChoicePoint goal_;
  Score floor_;
  Distances distances_;
};

}  // namespace cirno
