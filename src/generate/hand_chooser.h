// Chooses the open cards of each hand so that a game takes on a style.
#pragma once

#include <cstdint>
#include <optional>

#include "lab/coverage.h"
#include "lab/palette.h"
#include "lab/route.h"

namespace cirno {

enum class Style : std::uint8_t {
  Plain,  // weighted chance
  Ties,
  Double,
  Dive,     // toward the lowest p
  Steered,  // toward what is not yet covered
};

inline constexpr Score kDiveDepth = -9'000;

class Tactics {
 public:
  Tactics(Style style, const Palette& palette, const Coverage& covered, Random& random)
      : style_(style), mood_(style), palette_(palette), covered_(covered), random_(random) {}

  // Avoids a loss, or with `ending` looks for one. Neither is certain.
  Hand hand_for(const Dealer& dealer, bool ending);

  // Whether the round should go on for the sake of a goal.
  bool busy() const { return route_.has_value(); }

 private:
  std::optional<Hand> lucky_hand(const Dealer& dealer, bool ending);
  void plan(const Dealer& dealer);
  void plan_dive();
  void plan_to_cover(const Dealer& dealer);

  int rate(const Dealer& dealer, const Moment& moment, bool ending) const;
  int rate_dive(const Moment& moment) const;
  int rate_mood(const Dealer& dealer, const Moment& moment) const;

  Style style_;
  Style mood_;  // a steered game passes through the other styles
  Palette palette_;
  Coverage covered_;
  Random& random_;
  std::optional<Route> route_;
  int patience_ = 0;  // moves until the next plan
  int odd_halvings_ = 0;
  bool dived_ = false;
};

}  // namespace cirno
