// A fault can depend on these sizes of a game.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "p7506/rules/game.h"

namespace cirno {

enum class SizeKind : std::uint8_t { Players, Rounds, Deck, Name };

constexpr std::string_view id(SizeKind size) {
  return std::array<std::string_view, 4>{"players", "rounds", "deck", "name"}[index(size)];
}

inline std::size_t longest_name(const Game& game) {
  std::size_t longest = 0;
  for (const std::string& name : game.names) longest = std::max(longest, name.size());
  return longest;
}

// Returns the size of a shrunk game that is past what any situation of the rules takes.
inline std::optional<SizeKind> outstanding_size(const Game& game) {
  constexpr std::size_t kEnoughPlayers = 3;  // to tell the two directions apart
  constexpr std::size_t kEnoughRounds = 3;
  constexpr std::size_t kCardsForAnyP = 40;
  constexpr std::size_t kCardsForARound = 8;
  const Deal& deal = game.deal;
  if (deal.deck.size() > kCardsForAnyP + kCardsForARound * deal.rounds + kHandSize * deal.players())
    return SizeKind::Deck;
  if (deal.players() > kEnoughPlayers) return SizeKind::Players;
  if (deal.rounds > kEnoughRounds) return SizeKind::Rounds;
  if (longest_name(game) > std::string_view("DOUBLE").size()) return SizeKind::Name;
  return std::nullopt;
}

}  // namespace cirno
