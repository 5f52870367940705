// A game that is played one move at a time, so that a person can take a seat.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/random.h"
#include "timeline.h"

namespace cirno::web {

// The deck is dealt as it is drawn, so it never runs out.
class Match : public Timeline {
 public:
  Match(const std::vector<std::string>& names, std::uint32_t rounds, std::uint32_t seed);

  bool round_is_over() const { return losers().size() == rounds(); }
  bool is_over() const { return losers().size() == game().deal.rounds; }

  // Each does nothing when it is not the time for it.
  void play_card(std::uint8_t place);
  void follow_strategy();
  void next_round();

 private:
  Match(const std::vector<std::string>& names, std::uint32_t rounds, Random random);
  void move(Choice choice);
  void refill_deck();

  Random random_;
};

}  // namespace cirno::web
