#include "lab/closer.h"

#include "core/promises.h"

namespace cirno {

std::optional<Closer> Closer::for_cards(CardSet cards) {
  for (Score p = 0; p <= OfficialRules::kLargestSafeP; ++p) {
    for (const Card card : cards) {
      Closer closer(cards, card);
      if (!closer.kills(p)) continue;
      for (Score now = 0; now < p; ++closer.shortest_round_) {
        const Score next = *OfficialRules::effect(closer.climber(now), now);
        if (next <= now) return std::nullopt;
        now = next;
      }
      return closer;
    }
  }
  return std::nullopt;
}

Card Closer::climber(Score p) const {
  Card best = killer_;
  for (const Card card : cards_) {
    if (is_basic(card) && OfficialRules::effect(card, p) > OfficialRules::effect(best, p))
      best = card;
  }
  return best;
}

Hand Closer::killers_and(const Hand& held, Card card) const {
  Hand hand = held;
  *std::find(hand.begin(), hand.end(), Card::None) = card;
  return filled_with(hand, killer_);
}

Hand Closer::hand_for(const Dealer& dealer) const {
  const Score p = dealer.at().p;
  return killers_and(dealer.hand(), kills(p) ? killer_ : climber(p));
}

Hand Closer::stalling_hand_for(const Dealer& dealer) const {
  Hand best = hand_for(dealer);
  if (!dealer.preview(best).loses()) return best;
  Score highest = kLowestP;
  for (const Card card : cards_) {
    const Hand hand = killers_and(dealer.hand(), card);
    const Moment moment = dealer.preview(hand);
    if (moment.loses() || !kills(*moment.p) || moment.p <= highest) continue;
    highest = *moment.p;
    best = hand;
  }
  return best;
}

bool Closer::close_round(Dealer& dealer, std::size_t most_drawn) const {
  while (true) {
    const Move move = dealer.play(hand_for(dealer));
    if (move.p < kLowestP || dealer.drawn() > most_drawn) return false;
    if (move.loses()) return true;
  }
}

}  // namespace cirno
