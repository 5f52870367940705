// This code deals a game while playing it. A drawn card is not looked at until its holder's next
// move, so it is left open until then, and chosen knowing p and the mode in which it will count.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "p7506/generate/move_in_context.h"

namespace cirno {

class Dealer {
 public:
  explicit Dealer(Seat players);

  const Position& at() const { return state_.at; }
  const History& history() const { return history_; }
  std::size_t drawn() const { return state_.drawn; }
  std::uint32_t rounds_played() const { return state_.at.round - 1; }

  // Open places hold Card::None. The player to move has at least one.
  const Hand& hand() const { return state_.hand(); }

  // `hand` is hand() with every open place filled.
  [[gnu::always_inline]] MoveInContext preview(const Hand& hand) const {
    return {move_for(at(), hand), history_};
  }
  // Says what the next player would hold after a previewed move.
  Hand next_hand(const MoveInContext& moment) const;
  Move play(const Hand& hand);

  // After a loss, returns the game so far, with `spare()` in every place still open and to the
  // deck's end.
  Deal finish(std::size_t deck_size, auto spare) && {
    cards_.resize(state_.hands.size() * kHandSize + deck_size, Card::None);
    for (Card& card : cards_) {
      if (card == Card::None) card = spare();
    }
    return split_cards();
  }

 private:
  Deal split_cards() const;

  State state_;
  History history_;
  std::vector<Card> cards_;                                    // the hands, then the deck
  std::vector<std::array<std::uint32_t, kHandSize>> origins_;  // of each held card, in cards_
};

inline Hand filled_with(Hand hand, Card card) {
  std::replace(hand.begin(), hand.end(), Card::None, card);
  return hand;
}

// Fills the open places so that the hand has the wanted cards, where they can be, in their places.
// False if it holds another card.
bool complete_to(Hand& hand, const Hand& wanted);

}  // namespace cirno
