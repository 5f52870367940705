// A situation is something that a solution can get wrong.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "base/message.h"
#include "p7506/formats/game_file.h"
#include "p7506/generate/move_in_context.h"
#include "p7506/rules/promises.h"

namespace cirno {

enum class Topic : std::uint8_t {
  Clauses,
  Cards,
  Ties,
  Values,
  Escapes,
  Double,
  Rounds,
  Seats,
  Input
};

inline constexpr std::array<Phrase, 9> kTopicNames = {{
    {"clauses", "各条规则"},
    {"each card, mode and place", "每张牌、每种状态和位置"},
    {"ties", "结果相同时的选择"},
    {"limits and rounding of p", "p 的边界和取整"},
    {"choice of escape cards", "解牌的选择"},
    {"TURN and DOUBLE", "TURN 与 DOUBLE"},
    {"from round to round", "局与局之间"},
    {"round the table", "座位的首尾相接"},
    {"names and deck", "名字和牌堆"},
}};

enum class Sign : std::uint8_t { Negative, Zero, Positive };

inline constexpr std::size_t kSignCount = 3;

constexpr Sign sign_of(Score p) {
  return p < 0 ? Sign::Negative : p == 0 ? Sign::Zero : Sign::Positive;
}

struct Situation {
  Topic topic{};
  std::string id{};

  // Either a move shows it, which is tried only in this phase, at a p of this sign, with one of
  // these cards played and one of those before it (Card::None for a loss), from this place in the
  // hand, and perhaps only in a tie...
  std::optional<Phase> phase{};
  std::optional<Sign> sign{};
  std::optional<CardSet> played{};
  std::optional<CardSet> after{};
  std::optional<std::size_t> place{};
  bool needs_tie = false;
  std::function<bool(const MoveInContext&)> in_move{};
  // ...or the game as a whole does.
  std::function<bool(const Game&, const GameOutcome&)> in_game{};

  CardSet needs{};
  Seat fewest_players = 1;
  Seat most_players = std::numeric_limits<Seat>::max();
  std::optional<Score> arises_at{};  // a p to steer to, where chance seldom leads

  bool possible_with(CardSet cards, Seat players) const {
    const bool playable = !played || played->has(Card::None) || !(*played & cards).empty();
    return playable && (needs - cards).empty() && players >= fewest_players;
  }
  bool suits_table(Seat players) const {
    return players >= fewest_players && players <= most_players;
  }
};

const std::vector<Situation>& situations();

}  // namespace cirno
