#include "p7506/generate/coverage.h"

#include <bit>

#include "base/precondition.h"

namespace cirno {
namespace {

// The situations worth testing, by phase and played card.
const Coverage::Bits& candidates_for(const Move& move) {
  using Table = std::array<std::array<Coverage::Bits, kCardCount + 1>, kPhaseCount>;
  static const Table table = [] {
    precondition(situations().size() <= Coverage::kMostSituations, "Coverage has too few bits");
    Table table{};
    for (std::size_t i = 0; i < situations().size(); ++i) {
      const Situation& situation = situations()[i];
      for (std::size_t phase = 0; phase < kPhaseCount; ++phase) {
        if (!situation.in_move || (situation.phase && index(*situation.phase) != phase)) continue;
        for (std::size_t card = 0; card <= kCardCount; ++card) {
          if (situation.played && !situation.played->has(static_cast<Card>(card))) continue;
          table[phase][card][i / 64] |= std::uint64_t{1} << i % 64;
        }
      }
    }
    return table;
  }();
  return table[index(move.at.phase)][index(move.card)];
}

}  // namespace

void Coverage::for_each_new(const MoveInContext& moment, auto visit) const {
  const std::vector<Situation>& all = situations();
  const Bits& candidates = candidates_for(moment);
  for (std::size_t word = 0; word < reached_.size(); ++word) {
    for (std::uint64_t bits = candidates[word] & ~reached_[word]; bits != 0; bits &= bits - 1) {
      const std::size_t situation = word * 64 + std::countr_zero(bits);
      if (all[situation].shown_by(moment)) visit(situation);
    }
  }
}

int Coverage::novelty(const MoveInContext& moment) const {
  int count = 0;
  for_each_new(moment, [&](std::size_t /*situation*/) { ++count; });
  return count;
}

void Coverage::add(const MoveInContext& moment) {
  for_each_new(moment, [&](std::size_t situation) { mark(situation); });
}

Coverage Coverage::all_but_some(Random& random) {
  Coverage coverage;
  for (std::uint64_t& word : coverage.reached_) {
    for (int halvings = 0; halvings < 3; ++halvings) word |= random.next();
  }
  return coverage;
}

void Coverage::add(const Game& game) {
  if (size() == situations().size()) return;
  History history{.players = game.deal.players()};
  const GameOutcome outcome = for_each_move(game.deal, [&](const Move& move, std::size_t /*line*/) {
    add(MoveInContext{move, history});
    history.record(move);
    return true;
  });
  for (std::size_t i = 0; i < situations().size(); ++i) {
    const auto& test = situations()[i].in_game;
    if (test && !has(i) && test(game, outcome)) mark(i);
  }
}

void Coverage::add(const Coverage& other) {
  for (std::size_t word = 0; word < reached_.size(); ++word) reached_[word] |= other.reached_[word];
}

std::size_t Coverage::size() const {
  std::size_t count = 0;
  for (const std::uint64_t word : reached_) count += std::popcount(word);
  return count;
}

std::vector<const Situation*> Coverage::missing(CardSet cards, Seat players) const {
  std::vector<const Situation*> missing;
  for (std::size_t i = 0; i < situations().size(); ++i) {
    if (!has(i) && situations()[i].possible_with(cards, players))
      missing.push_back(&situations()[i]);
  }
  return missing;
}

CoverageCount count_covered(const Coverage& coverage, const Subtask& subtask,
                            std::optional<Topic> topic) {
  CoverageCount count_covered;
  for (std::size_t i = 0; i < situations().size(); ++i) {
    const Situation& situation = situations()[i];
    if (topic.value_or(situation.topic) != situation.topic) continue;
    if (!situation.possible_with(subtask.cards, subtask.most_players)) continue;
    ++count_covered.possible;
    if (coverage.has(i)) ++count_covered.reached;
  }
  return count_covered;
}

}  // namespace cirno
