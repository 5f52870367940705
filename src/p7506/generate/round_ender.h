// This code ends rounds as fast as a set of cards allows.
//
// The killer is the card that turns unsafe at the lowest p. While everyone holds two killers, the
// open third card is played whenever it raises p more, and the first player to meet an unsafe
// killer loses. No effect maps a higher p to a lower result, so no other deal is faster.
#pragma once

#include <cstddef>
#include <optional>

#include "p7506/generate/dealer.h"

namespace cirno {

class RoundEnder {
 public:
  // Returns nothing if nobody can ever lose with these cards.
  static std::optional<RoundEnder> for_cards(CardSet cards);

  Card killer() const { return killer_; }

  // Returns the fewest cards that a round draws, the loser's three included.
  std::size_t shortest_round() const { return shortest_round_; }

  Hand hand_for(const Dealer& dealer) const;

  // Works as hand_for does, but puts the loss off by one move where that keeps it within reach.
  Hand stalling_hand_for(const Dealer& dealer) const;

  // Returns false if the round would draw more than `most_drawn` in all, or take p past its limit.
  bool close_round(Dealer& dealer, std::size_t most_drawn) const;

 private:
  RoundEnder(CardSet cards, Card killer) : cards_(cards), killer_(killer) {}
  bool kills(Score p) const { return !is_playable({.p = p}, killer_); }
  Card climber(Score p) const;
  Hand killers_and(const Hand& held, Card card) const;

  CardSet cards_;
  Card killer_;
  std::size_t shortest_round_ = kHandSize;
};

}  // namespace cirno
