#include "p7506/generate/showing_hands.h"

#include <array>
#include <memory>
#include <mutex>
#include <vector>

#include "base/precondition.h"
#include "p7506/generate/card_weights.h"
#include "p7506/generate/coverage.h"

namespace cirno {
namespace {

// For each first and second card, the third cards with which the hand shows a situation.
using ShowingHands = std::array<std::array<CardSet, kCardCount>, kCardCount>;

// Such a situation depends on the move alone, so this is worked out once.
const ShowingHands& showing_hands(const Situation& situation, const Position& at) {
  struct Entry {
    std::once_flag known;
    std::unique_ptr<ShowingHands> hands;
  };
  static std::vector<Entry> entries(situations().size());
  Entry& entry = entries[&situation - situations().data()];
  std::call_once(entry.known, [&] {
    entry.hands = std::make_unique<ShowingHands>();
    const History history;
    const Coverage others = Coverage::all_but(situation);
    for (const Card first : kAllCards) {
      for (const Card second : kAllCards) {
        for (const Card third : kAllCards) {
          const Move move = move_for(at, {first, second, third});
          if (move.p >= kLowestP && others.novelty({move, history}) > 0)
            (*entry.hands)[index(first)][index(second)].add(third);
        }
      }
    }
  });
  return *entry.hands;
}

CardSet first_cards(CardSet cards, const ShowingHands& hands) {
  CardSet firsts;
  for (const Card first : cards) {
    for (const Card second : cards) {
      if (!(hands[index(first)][index(second)] & cards).empty()) firsts.add(first);
    }
  }
  return firsts;
}

}  // namespace

std::optional<ChoicePoint> choice_point_for(const Situation& situation, CardSet cards,
                                            Random& random) {
  precondition(situation.arises_at && situation.phase, "the situation has a place to steer to");
  constexpr std::size_t kTries = 20'000;
  const Position at{.p = *situation.arises_at, .phase = *situation.phase};
  const ShowingHands& hands = showing_hands(situation, at);
  const CardSet firsts = first_cards(cards, hands);
  // Hopeless draws are skipped as if they were made, since the game of a seed depends on them.
  if (firsts.empty()) {
    random.skip(kTries * kHandSize);
    return std::nullopt;
  }
  const CardWeights weights(cards);
  for (std::size_t tries = 0; tries < kTries; ++tries) {
    const Card first = weights.draw(random);
    if (!firsts.has(first)) {
      random.skip(kHandSize - 1);
      continue;
    }
    const Hand hand = weights.fill({first, Card::None, Card::None}, random);
    if (hands[index(hand[0])][index(hand[1])].has(hand[2]))
      return ChoicePoint{at.phase, at.p, hand};
  }
  return std::nullopt;
}

}  // namespace cirno
