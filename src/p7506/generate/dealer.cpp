#include "p7506/generate/dealer.h"

namespace cirno {

Dealer::Dealer(Seat players)
    : state_{.at = {}, .hands = std::vector<Hand>(players, kEmptyHand)},
      history_{.players = players},
      cards_(players * kHandSize, Card::None),
      origins_(players) {
  std::uint32_t next = 0;
  for (auto& origins : origins_) {
    for (std::uint32_t& origin : origins) origin = next++;
  }
  cards_.reserve(cards_.size() + 64);
}

Hand Dealer::next_hand(const MoveInContext& moment) const {
  if (moment.loses()) return kEmptyHand;
  if (const Seat seat = moment.next().seat; seat != at().seat) return state_.hands[seat];
  Hand hand = moment.hand;
  hand[moment.choice.place] = Card::None;
  return hand;
}

Move Dealer::play(const Hand& hand) {
  auto& origins = origins_[at().seat];
  for (std::size_t place = 0; place < kHandSize; ++place) cards_[origins[place]] = hand[place];
  state_.hand() = hand;
  FastRules rules;
  const Move move = apply(rules, state_, {}, choose(rules, at(), hand));
  const Hand& left = state_.hands[move.at.seat];
  for (std::size_t place = 0; place < kHandSize; ++place) {
    if (left[place] != Card::None) continue;
    origins[place] = cards_.size();
    cards_.push_back(Card::None);
  }
  history_.record(move);
  return move;
}

Deal Dealer::split_cards() const {
  Deal deal{.rounds = rounds_played(), .hands = state_.hands, .deck = {}};
  auto card = cards_.begin();
  for (Hand& hand : deal.hands) {
    for (Card& held : hand) held = *card++;
  }
  deal.deck.assign(card, cards_.end());
  return deal;
}

bool complete_to(Hand& hand, const Hand& wanted) {
  Hand missing = wanted;
  for (std::size_t place = 0; place < kHandSize; ++place) {
    if (hand[place] == wanted[place]) missing[place] = Card::None;
  }
  for (std::size_t place = 0; place < kHandSize; ++place) {
    if (hand[place] == Card::None || hand[place] == wanted[place]) continue;
    const auto found = std::find(missing.begin(), missing.end(), hand[place]);
    if (found == missing.end()) return false;
    *found = Card::None;
  }
  for (const Card card : missing) {
    if (card != Card::None) *std::find(hand.begin(), hand.end(), Card::None) = card;
  }
  return true;
}

}  // namespace cirno
