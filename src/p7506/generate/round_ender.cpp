#include "p7506/generate/round_ender.h"

#include "p7506/rules/promises.h"

namespace cirno {

std::optional<RoundEnder> RoundEnder::for_cards(CardSet cards) {
  for (Score p = 0; p <= OfficialRules::kLargestSafeP; ++p) {
    for (const Card card : cards) {
      RoundEnder ender(cards, card);
      if (!ender.kills(p)) continue;
      for (Score now = 0; now < p; ++ender.shortest_round_) {
        const Score next = *OfficialRules::effect(ender.climber(now), now);
        if (next <= now) return std::nullopt;
        now = next;
      }
      return ender;
    }
  }
  return std::nullopt;
}

Card RoundEnder::climber(Score p) const {
  Card best = killer_;
  for (const Card card : cards_) {
    if (is_basic(card) && OfficialRules::effect(card, p) > OfficialRules::effect(best, p))
      best = card;
  }
  return best;
}

Hand RoundEnder::killers_and(const Hand& held, Card card) const {
  Hand hand = held;
  *std::find(hand.begin(), hand.end(), Card::None) = card;
  return filled_with(hand, killer_);
}

Hand RoundEnder::hand_for(const Dealer& dealer) const {
  const Score p = dealer.at().p;
  return killers_and(dealer.hand(), kills(p) ? killer_ : climber(p));
}

Hand RoundEnder::stalling_hand_for(const Dealer& dealer) const {
  Hand best = hand_for(dealer);
  if (!dealer.preview(best).loses()) return best;
  Score highest = kLowestP;
  for (const Card card : cards_) {
    const Hand hand = killers_and(dealer.hand(), card);
    const MoveInContext moment = dealer.preview(hand);
    if (moment.loses() || !kills(*moment.p) || moment.p <= highest) continue;
    highest = *moment.p;
    best = hand;
  }
  return best;
}

bool RoundEnder::close_round(Dealer& dealer, std::size_t most_drawn) const {
  while (true) {
    const Move move = dealer.play(hand_for(dealer));
    if (move.p < kLowestP || dealer.drawn() > most_drawn) return false;
    if (move.loses()) return true;
  }
}

}  // namespace cirno
