// Card weights say how likely each card is, and search for a good way to fill a hand.
#pragma once

#include <array>
#include <limits>

#include "base/precondition.h"
#include "base/random.h"
#include "p7506/generate/dealer.h"

namespace cirno {

class CardWeights {
 public:
  // Makes all cards equally likely.
  explicit CardWeights(CardSet cards) : cards_(cards) {
    for (const Card card : cards) add(card, 1);
  }

  // Makes weights that are even, uneven, or have a few cards far ahead.
  static CardWeights any(CardSet cards, Random& random) {
    CardWeights weights(cards);
    const std::uint32_t kind = random.below(3);
    for (const Card card : cards) {
      if (kind == 1) weights.add(card, random.below(4));
      if (kind == 2 && random.one_in(4)) weights.add(card, kMostWeight - 1);
    }
    return weights;
  }

  CardSet cards() const { return cards_; }
  Card draw(Random& random) const { return bag_[random.below(size_)]; }

  Hand fill(Hand hand, Random& random) const {
    for (Card& card : hand) {
      if (card == Card::None) card = draw(random);
    }
    return hand;
  }

  // Tries every card in one open place, beside several companions if more are open, and returns
  // the hand that `int rate(const MoveInContext&)` likes best. Chance breaks ties.
  Hand best_hand(const Dealer& dealer, Random& random, const Hand& companions, auto rate) const {
    const Hand& held = dealer.hand();
    precondition(holds(held, Card::None), "the player to move has an open place");
    std::size_t place = random.below(kHandSize);
    while (held[place] != Card::None) place = (place + 1) % kHandSize;
    Hand best = held;
    std::int64_t best_rating = std::numeric_limits<std::int64_t>::min();
    const auto consider = [&](const Hand& hand) {
      const std::int64_t rating = std::int64_t{rate(dealer.preview(hand))} * kLuck;
      if (rating + kLuck - 1 <= best_rating) return;
      const std::int64_t with_luck = rating + random.below(kLuck);
      if (with_luck <= best_rating) return;
      best_rating = with_luck;
      best = hand;
    };
    for (const Card card : cards_) {
      Hand hand = held;
      hand[place] = card;
      consider(fill(hand, random));
      if (!holds(hand, Card::None)) continue;
      consider(filled_with(hand, card));
      for (const Card companion :
           {companions[0], companions[1], companions[2], Card::C2, Card::A99}) {
        if (cards_.has(companion)) consider(filled_with(hand, companion));
      }
    }
    return best;
  }

 private:
  static constexpr std::uint32_t kMostWeight = 8;
  static constexpr std::uint32_t kLuck = 256;  // steps of chance between two ratings

  void add(Card card, std::uint32_t weight) {
    while (weight-- > 0) bag_[size_++] = card;
  }

  CardSet cards_;
  std::array<Card, kCardCount * kMostWeight> bag_{};
  std::uint32_t size_ = 0;
};

}  // namespace cirno
