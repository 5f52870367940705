#include "lab/coverage.h"

#include <bit>

#include "text/printable.h"

namespace cirno {
namespace {

// The situations worth testing, by phase and played card.
const Coverage::Bits& candidates_for(const Move& move) {
  using Table = std::array<std::array<Coverage::Bits, kCardCount + 1>, kPhaseCount>;
  static const Table table = [] {
    Table table{};
    for (std::size_t i = 0; i < situations().size(); ++i) {
      const Situation& situation = situations()[i];
      for (std::size_t phase = 0; phase < kPhaseCount; ++phase) {
        if (!situation.in_move || (situation.phase && index(*situation.phase) != phase)) continue;
        for (std::size_t card = 0; card <= kCardCount; ++card) {
          if (situation.played && !situation.played->has(static_cast<Card>(card))) continue;
          table[phase][card].at(i / 64) |= std::uint64_t{1} << i % 64;
        }
      }
    }
    return table;
  }();
  return table[index(move.at.phase)][index(move.card)];
}

}  // namespace

void Coverage::for_each_new(const Moment& moment, auto visit) const {
  const std::vector<Situation>& all = situations();
  const Bits& candidates = candidates_for(moment);
  for (std::size_t word = 0; word < reached_.size(); ++word) {
    for (std::uint64_t bits = candidates[word] & ~reached_[word]; bits != 0; bits &= bits - 1) {
      const std::size_t situation = word * 64 + std::countr_zero(bits);
      if (all[situation].shown_by(moment)) visit(situation);
    }
  }
}

int Coverage::novelty(const Moment& moment) const {
  int count = 0;
  for_each_new(moment, [&](std::size_t /*situation*/) { ++count; });
  return count;
}

void Coverage::add(const Moment& moment) {
  for_each_new(moment, [&](std::size_t situation) { mark(situation); });
}

void Coverage::add(const Game& game) {
  History history{.players = game.deal.players()};
  const Outcome outcome = for_each_move(game.deal, [&](const Move& move, std::size_t /*line*/) {
    add(Moment{move, history});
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

Tally tally(const Coverage& coverage, const Subtask& subtask, std::optional<Topic> topic) {
  Tally tally;
  for (std::size_t i = 0; i < situations().size(); ++i) {
    const Situation& situation = situations()[i];
    if (topic.value_or(situation.topic) != situation.topic) continue;
    if (!situation.possible_with(subtask.cards, subtask.most_players)) continue;
    ++tally.possible;
    if (coverage.has(i)) ++tally.reached;
  }
  return tally;
}

std::string coverage_table(const Coverage& coverage, const Subtask& subtask, Language language) {
  std::string table;
  for (std::size_t topic = 0; topic < kTopicNames.size(); ++topic) {
    const auto [reached, possible] = tally(coverage, subtask, static_cast<Topic>(topic));
    if (possible == 0) continue;
    table += fmt::format("  {}{:>3} / {}\n", padded(kTopicNames[topic].in(language), 28), reached,
                         possible);
  }
  return table;
}

}  // namespace cirno
