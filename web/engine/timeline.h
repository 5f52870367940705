// A game that can be looked at from any line of its log.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "p7506/formats/game_file.h"

namespace cirno::web {

// One line of the log. A line with no move opens a round.
struct Line {
  std::size_t number = 0;
  Position at;
  Choice picked;  // differs from the move's choice when a person picks a card that she may not play
  std::optional<Move> move;
};

// Keeps two bytes a line and a few whole states, and replays from the nearest of those.
class Timeline {
 public:
  explicit Timeline(Game game);

  // Lets the problem's players play to the end, or as far as they can.
  GameOutcome play_out();

  const Game& game() const { return game_; }
  std::size_t lines() const { return picks_.size(); }
  std::uint32_t rounds() const { return static_cast<std::uint32_t>(openings_.size()); }
  std::size_t first_line(std::uint32_t round) const { return openings_.at(round - 1); }
  std::size_t last_line(std::uint32_t round) const {
    return round < rounds() ? first_line(round + 1) - 1 : lines();
  }
  // One for each finished round.
  const std::vector<Seat>& losers() const { return losers_; }

  // After the last line.
  const State& state() const { return state_; }
  State state_before(std::size_t line) const;
  void for_each_line(std::size_t first, std::size_t last,
                     const std::function<void(const Line&)>& visit) const;

 protected:
  void open_round() { append(std::nullopt); }
  // A card that may not be played loses the round.
  void pick(Choice picked) { append(picked); }
  void add_to_deck(Card card) { game_.deal.deck.push_back(card); }

 private:
  void append(std::optional<Choice> picked);
  Line advance(State& state, std::size_t line) const;

  Game game_;
  State state_;
  std::size_t stride_;
  std::vector<State> checkpoints_;  // before every stride_-th line
  std::vector<std::optional<Choice>> picks_;
  std::vector<std::size_t> openings_;
  std::vector<Seat> losers_;
};

}  // namespace cirno::web
