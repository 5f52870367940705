#include "core/fast_rules.h"

namespace cirno {
namespace {

// A number in the order of the preferences, within the table's range of p; 0 if unplayable.
constexpr std::uint16_t standing_of(const Preference& wanted) {
  constexpr Score kMerits = -8 * FastRules::kLowestRow;  // C2 doubles the lowest p, for either aim
  constexpr Score kRanks = 8;
  static_assert(4 * kMerits * kRanks - 1 <= UINT16_MAX);
  return static_cast<std::uint16_t>(
      (static_cast<Score>(wanted.tier) * kMerits + wanted.merit) * kRanks + wanted.rank);
}

constexpr FastRules::Row make_row(Phase phase, Score p) {
  FastRules::Row row{};
  for (const Card card : kAllCards)
    row[index(card)] = standing_of(preference(OfficialRules{}, phase, p, card, 0));
  return row;
}

constexpr FastRules::Standings make_standings() {
  FastRules::Standings standings{};
  for (std::size_t phase = 0; phase < kPhaseCount; ++phase) {
    for (std::size_t row = 0; row < FastRules::kRows; ++row) {
      standings[phase][row] =
          make_row(static_cast<Phase>(phase), FastRules::kLowestRow + static_cast<Score>(row));
    }
  }
  return standings;
}

constexpr FastRules::Results make_results() {
  FastRules::Results results{};
  for (std::size_t row = 0; row < FastRules::kRows; ++row) {
    const Score p = FastRules::kLowestRow + static_cast<Score>(row);
    for (const Card card : kAllCards) {
      results[row][index(card)] = static_cast<std::int16_t>(*OfficialRules::effect(card, p));
    }
  }
  return results;
}

}  // namespace

// Made by the compiler, so that starting the program costs nothing.
constinit const FastRules::Standings FastRules::kStandings = make_standings();
constinit const FastRules::Results FastRules::kResults = make_results();

}  // namespace cirno
