// A move in context also knows what led up to it.
#pragma once

#include <cstdint>

#include "p7506/rules/engine.h"

namespace cirno {

struct History {
  Seat players = 1;
  Move previous{};              // before the first move, a loss in the opening position
  std::uint32_t turns = 0;      // TURN cards played in this round
  std::uint32_t handovers = 0;  // escape cards in a row that have passed DOUBLE on

  void record(const Move& move) {
    turns = move.loses() ? 0 : turns + (move.card == Card::Turn ? 1 : 0);
    handovers = move.clause() == Clause::DoubleEscape ? handovers + 1 : 0;
    previous = move;
  }
};

struct MoveInContext : Move {
  const History& history;

  // Returns where the game stands after this move.
  Position next() const {
    const OfficialRules rules;
    if (loses()) return OfficialRules::next_round(at, history.players);
    return position_after(rules, at, card, *p, history.players);
  }
};

// Returns the move that this hand would make, without its draw.
[[gnu::always_inline]] inline Move move_for(const Position& at, const Hand& hand) {
  const FastChoice choice = choose(FastRules{}, at, hand);
  return {at, hand, choice, choice.card, choice.loses() ? at.p : choice.result, kEmptyHand};
}

[[gnu::flatten]] inline bool is_tie(const Move& move) {
  const Clause clause = move.clause();
  return clause == Clause::HighestTie || clause == Clause::LowestTie;
}

// Counts the cards that stay in the hand and that `bool wanted(Card)` accepts.
int count_kept(const Move& move, auto wanted) {
  int count = 0;
  for (std::size_t place = 0; place < kHandSize; ++place) {
    if (place != move.choice.place && wanted(move.hand[place])) ++count;
  }
  return count;
}

// This is the part of a moment that decides the choice.
struct ChoicePoint {
  Phase phase = Phase::Normal;
  Score p = 0;
  Hand hand = kEmptyHand;

  bool stands_at(const Position& at) const { return at.phase == phase && at.p == p; }
};

}  // namespace cirno
