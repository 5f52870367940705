#include "p7506/generate/coverage.h"

#include <bit>

#include "base/precondition.h"

namespace cirno {
namespace {

// A sieve holds, for each value of one trait of a move, the situations that allow that value.
template <class Trait, std::size_t kValues>
class Sieve {
 public:
  explicit Sieve(auto allows) {
    const std::vector<Situation>& all = situations();
    precondition(all.size() <= Coverage::kMostSituations, "Coverage has too few bits");
    for (std::size_t value = 0; value < kValues; ++value) {
      for (std::size_t i = 0; i < all.size(); ++i) {
        if (all[i].in_move && allows(all[i], static_cast<Trait>(value)))
          rows_[value][i / 64] |= std::uint64_t{1} << i % 64;
      }
    }
  }

  const std::uint64_t* operator[](Trait value) const {
    return rows_[static_cast<std::size_t>(value)].data();
  }

 private:
  std::array<Coverage::Bits, kValues> rows_{};
};

// Steering rates millions of moves, so a situation is tested only if it passes all of these.
struct Sieves {
  Sieve<Phase, kPhaseCount> phase{[](auto& s, Phase in) { return s.phase.value_or(in) == in; }};
  Sieve<Sign, kSignCount> sign{[](auto& s, Sign at) { return s.sign.value_or(at) == at; }};
  Sieve<Card, kCardCount + 1> played{[](auto& s, Card c) { return !s.played || s.played->has(c); }};
  Sieve<Card, kCardCount + 1> after{[](auto& s, Card c) { return !s.after || s.after->has(c); }};
  Sieve<std::size_t, kHandSize + 1> place{
      [](auto& s, auto at) { return s.place.value_or(at) == at; }};
  Sieve<bool, 2> tie{[](auto& s, bool is_tie) { return is_tie || !s.needs_tie; }};
};

CardSet cards_in(const Deal& deal) {
  CardSet cards;
  for (const Card card : deal.deck) cards.add(card);
  for (const Hand& hand : deal.hands) {
    for (const Card card : hand) cards.add(card);
  }
  return cards;
}

}  // namespace

void Coverage::for_each_new(const MoveInContext& moment, auto visit) const {
  static const std::vector<Situation>& all = situations();
  static const Sieves by;
  const std::uint64_t* const phase = by.phase[moment.at.phase];
  const std::uint64_t* const sign = by.sign[sign_of(moment.at.p)];
  const std::uint64_t* const played = by.played[moment.card];
  const std::uint64_t* const after = by.after[moment.history.previous.card];
  const std::uint64_t* const place = by.place[moment.choice.place];
  const std::uint64_t* const without_tie = by.tie[false];
  const std::size_t words = (all.size() + 63) / 64;
  for (std::size_t word = 0; word < words; ++word) {
    std::uint64_t bits =
        ~reached_[word] & phase[word] & sign[word] & played[word] & after[word] & place[word];
    if ((bits & ~without_tie[word]) != 0 && !is_tie(moment)) bits &= without_tie[word];
    for (; bits != 0; bits &= bits - 1) {
      const std::size_t situation = word * 64 + std::countr_zero(bits);
      if (all[situation].suits_table(moment.history.players) && all[situation].in_move(moment))
        visit(situation);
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

Coverage Coverage::all_but(const Situation& situation) {
  Coverage coverage;
  for (std::size_t i = 0; i < situations().size(); ++i) {
    if (&situations()[i] != &situation) coverage.mark(i);
  }
  return coverage;
}

Coverage Coverage::ruled_out_by(CardSet cards, Seat players) {
  const std::vector<Situation>& all = situations();
  Coverage coverage;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (!all[i].possible_with(cards, players) || !all[i].suits_table(players)) coverage.mark(i);
  }
  return coverage;
}

void Coverage::add(const Game& game) {
  const std::vector<Situation>& all = situations();
  if (size() == all.size()) return;
  const Coverage ruled_out = ruled_out_by(cards_in(game.deal), game.deal.players());
  Coverage settled = *this;
  settled.add(ruled_out);
  History history{.players = game.deal.players()};
  const GameOutcome outcome = for_each_move(game.deal, [&](const Move& move, std::size_t /*line*/) {
    settled.add(MoveInContext{move, history});
    history.record(move);
    return true;
  });
  for (std::size_t word = 0; word < reached_.size(); ++word)
    reached_[word] |= settled.reached_[word] & ~ruled_out.reached_[word];
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i].in_game && !has(i) && all[i].in_game(game, outcome)) mark(i);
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
  const std::vector<Situation>& all = situations();
  std::vector<const Situation*> missing;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (!has(i) && all[i].possible_with(cards, players)) missing.push_back(&all[i]);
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
