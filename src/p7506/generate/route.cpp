#include "p7506/generate/route.h"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <tuple>
#include <utility>

#include "p7506/rules/promises.h"

namespace cirno {
namespace {

using Rules = OfficialRules;

// Far enough below the goal to come at it from underneath, with A99.
constexpr Score kDepthBelowGoal = 120;

// A step nearer outweighs any kept cards, and arriving with the right hand outweighs a step.
constexpr int kStepFromGoal = -4;
constexpr int kReadyAtGoal = 8;

Score floor_for(Score goal) {
  return std::max(kLowestP, std::min<Score>(goal, 0) - kDepthBelowGoal);
}

std::size_t node(Score floor, Score p, Phase phase) {
  return (p - floor) * kPhaseCount + index(phase);
}

// The values of p from which each card leads to each p.
class Origins {
 public:
  struct Range {
    std::int16_t first = 0;
    std::int16_t count = 0;
  };

  Origins() : ranges_(Rules::kLargestSafeP - kLowestP + 1) {
    for (Score p = kLowestP; p <= Rules::kLargestSafeP; ++p) {
      for (const Card card : kAllCards) {
        const Score result = *Rules::effect(card, p);
        if (result < kLowestP || result > Rules::kLargestSafeP) continue;
        Range& range = ranges_[result - kLowestP][index(card)];
        if (range.count++ == 0) range.first = static_cast<std::int16_t>(p);
      }
    }
  }

  Range of(Score result, Card card) const { return ranges_[result - kLowestP][index(card)]; }

 private:
  std::vector<std::array<Range, kCardCount>> ranges_;
};

// Breadth first, backward from the goal.
std::vector<std::uint8_t> distances_to(const ChoicePoint& goal, Score floor, CardSet cards) {
  static const Origins origins;
  std::array<std::vector<std::pair<Phase, Card>>, kPhaseCount> ways_into;
  for (const Phase phase : kAllPhases) {
    if (phase != Phase::Normal && !cards.has(Card::Double)) continue;
    for (const Card card : cards - CardSet{Card::Pass, Card::Turn}) {
      ways_into[index(Rules::phase_after(phase, card))].emplace_back(phase, card);
    }
  }
  std::vector<std::uint8_t> table(node(floor, Rules::kLargestSafeP + 1, Phase::Normal),
                                  Route::kNoWay);
  std::vector<std::pair<Score, Phase>> queue(table.size());
  // A byte may alias anything; through plain pointers, the vectors need not be read again.
  std::uint8_t* const distances = table.data();
  auto* end = queue.data();
  *end++ = {goal.p, goal.phase};
  distances[node(floor, goal.p, goal.phase)] = 0;
  for (const auto* next = queue.data(); next != end; ++next) {
    const auto [result, reached] = *next;
    const int distance = distances[node(floor, result, reached)] + 1;
    for (const auto& [phase, card] : ways_into[index(reached)]) {
      const auto [first, count] = origins.of(result, card);
      for (Score p = std::max<Score>(first, floor); p < first + count; ++p) {
        if (distances[node(floor, p, phase)] <= distance) continue;
        distances[node(floor, p, phase)] = distance;
        *end++ = {p, phase};
      }
    }
  }
  return table;
}

// Steering heads for the same few dozen goals again and again.
Route::Distances remembered_distances_to(const ChoicePoint& goal, Score floor, CardSet cards) {
  constexpr std::size_t kMostRemembered = 512;
  static std::mutex mutex;
  static std::map<std::tuple<Score, Phase, CardSet>, Route::Distances> entries;
  const std::lock_guard lock(mutex);
  if (entries.size() == kMostRemembered) entries.clear();
  Route::Distances& known = entries[{goal.p, goal.phase, cards}];
  if (!known) known = std::make_shared<std::vector<std::uint8_t>>(distances_to(goal, floor, cards));
  return known;
}

}  // namespace

Route::Route(const ChoicePoint& goal, CardSet cards)
    : goal_(goal),
      floor_(floor_for(goal.p)),
      distances_(remembered_distances_to(goal, floor_, cards)) {}

int Route::distance(const Position& at) const {
  if (at.p < floor_ || at.p > Rules::kLargestSafeP) return kNoWay;
  return (*distances_)[node(floor_, at.p, at.phase)];
}

int Route::rate(const Dealer& dealer, const MoveInContext& moment) const {
  const Position next = moment.next();

  // Below zero, C2 loses to every other card, and so leaves the next choice free.
  const int useful = count_kept(moment, [&](Card card) {
    return holds(goal_.hand, card) || (goal_.p < 0 && card == Card::C2);
  });
  Hand next_hand = dealer.next_hand(moment);
  const bool ready = goal_.stands_at(next) && complete_to(next_hand, goal_.hand);
  return (ready ? kReadyAtGoal : 0) + kStepFromGoal * distance(next) + useful;
}

}  // namespace cirno
