// This code chooses the open cards of each hand so that a game takes on a style.
#pragma once

#include <cstdint>
#include <optional>

#include "p7506/generate/card_weights.h"
#include "p7506/generate/coverage.h"
#include "p7506/generate/route.h"

namespace cirno {

enum class Style : std::uint8_t {
  Plain,  // weighted chance
  Ties,
  Double,
  Dive,     // toward the lowest p
  Steered,  // toward what is not yet covered
};

inline constexpr Score kDiveDepth = -9'000;

class HandChooser {
 public:
  HandChooser(Style style, std::optional<Score> dive_goal, const CardWeights& weights,
              const Coverage& covered, Random& random)
      : style_(style),
        mood_(style),
        dive_goal_(dive_goal),
        weights_(weights),
        covered_(covered),
        random_(random) {}

  // Avoids a loss, or with `ending` looks for one. Neither is certain.
  Hand hand_for(const Dealer& dealer, bool ending);

  // Says whether the round should go on for the sake of a goal.
  bool busy() const { return route_.has_value(); }

 private:
  std::optional<Hand> lucky_hand(const Dealer& dealer, bool ending);
  void plan(const Dealer& dealer);
  void plan_dive();
  void plan_to_cover(const Dealer& dealer);

  int rate(const Dealer& dealer, const MoveInContext& moment, bool ending) const;
  int rate_dive(const MoveInContext& moment) const;
  int rate_mood(const Dealer& dealer, const MoveInContext& moment) const;

  Style style_;
  Style mood_;  // a steered game passes through the other styles
  std::optional<Score> dive_goal_;
  CardWeights weights_;
  Coverage covered_;
  Random& random_;
  std::optional<Route> route_;
  int patience_ = 0;  // moves until the next plan
  int odd_halvings_ = 0;
  bool dived_ = false;
};

}  // namespace cirno
