#include "p7506/rules/fast_rules.h"

namespace cirno {
namespace {

constexpr PackedChoice pack(Phase phase, Score p, Card card) {
  constexpr unsigned kRankBits = 3;
  const Preference wanted = preference(OfficialRules{}, phase, p, card, 0);
  if (!wanted.playable()) return {};
  // A merit is a result or its complement, and so fits as many bits.
  const auto merit = static_cast<std::uint32_t>(wanted.merit - PackedChoice::kLowestResult);
  const auto result =
      static_cast<std::uint32_t>(*OfficialRules::effect(card, p) - PackedChoice::kLowestResult);
  const std::uint32_t standing =
      (index(wanted.tier) << PackedChoice::kResultBits | merit) << kRankBits | wanted.rank;
  return {standing << PackedChoice::kStandingShift |
          static_cast<std::uint32_t>(card) << PackedChoice::kResultBits | result};
}

constexpr FastRules::Table make_table() {
  FastRules::Table table{};
  for (const Phase phase : kAllPhases) {
    Score p = FastRules::kLowestRow;
    for (FastRules::Row& row : table[index(phase)]) {
      for (const Card card : kAllCards) row[index(card)] = pack(phase, p, card);
      ++p;
    }
  }
  return table;
}

}  // namespace

// Made by the compiler, so that starting the program costs nothing.
constinit const FastRules::Table FastRules::kTable = make_table();

}  // namespace cirno
