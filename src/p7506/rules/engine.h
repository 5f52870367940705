// This code applies choices to a game and reports what happened as events.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include "p7506/rules/fast_rules.h"

namespace cirno {

// A deal holds the cards and the length of a game.
struct Deal {
  std::uint32_t rounds = 1;
  std::vector<Hand> hands;
  std::vector<Card> deck;

  Seat players() const { return static_cast<Seat>(hands.size()); }
  bool operator==(const Deal&) const = default;
};

struct State {
  Position at;
  std::vector<Hand> hands;
  std::size_t drawn = 0;  // passes the size of the deck when the deck runs out

  Hand& hand() { return hands[at.seat]; }
  const Hand& hand() const { return hands[at.seat]; }
  Seat players() const { return static_cast<Seat>(hands.size()); }
};

inline State opening(const Deal& deal) { return {.at = {}, .hands = deal.hands}; }

// A move is a card that is played, or a round that is lost.
struct Move {
  Position at;  // before the move
  Hand hand = kEmptyHand;
  Choice choice;
  Card card = Card::None;  // None on a loss
  CardResult p;            // after the move
  Hand drew = kEmptyHand;  // None where no card was drawn

  bool loses() const { return choice.loses(); }
  Clause clause() const { return clause_behind(at, hand, choice); }
};

// Returns the position after a card that makes `p`.
template <class Rules>
[[gnu::always_inline]] inline Position position_after(Rules& rules, const Position& at, Card card,
                                                      Score p, Seat players) {
  const Phase phase = rules.phase_after(at.phase, card);
  const Seat seat = phase == Phase::SecondCard ? at.seat : rules.seat_after(at, card, players);
  return {p, at.round, seat, rules.direction_after(at, card), phase};
}

// Plays the chosen card, which must be playable, or takes the loss. Past the end of the deck the
// player draws Card::None. If p would leave 64 bits, nothing changes and the move has no p.
template <class Rules, class AnyChoice>
[[gnu::always_inline]] inline Move apply(Rules& rules, State& state, std::span<const Card> deck,
                                         const AnyChoice& choice) {
  Position& at = state.at;
  Hand& hand = state.hand();
  Move move{.at = at, .hand = hand, .choice = choice, .p = at.p};
  std::size_t draws = 0;
  const auto draw = [&] {
    const Card card = state.drawn < deck.size() ? deck[state.drawn] : Card::None;
    ++state.drawn;
    if (draws < kHandSize) move.drew[draws++] = card;
    return card;
  };
  if (choice.loses()) [[unlikely]] {
    rules.replace_lost(hand, draw);
    at = rules.next_round(at, state.players());
    return move;
  }
  if constexpr (std::is_same_v<AnyChoice, FastChoice>) {
    move.card = choice.card;
    move.p = choice.result;
  } else {
    move.card = hand[choice.place];
    move.p = rules.effect_in(at.phase, move.card, at.p);
  }
  if (!move.p) [[unlikely]] {
    return move;
  }
  at = position_after(rules, at, move.card, *move.p, state.players());
  rules.replace_played(hand, choice.place, at.phase, draw);
  return move;
}

enum class GameEnding : std::uint8_t { Finished, DeckRanOut, Overflow, Stopped };

struct GameOutcome {
  GameEnding ending = GameEnding::Finished;
  std::uint32_t round = 0;
  std::size_t move = 0;   // within that round, from 1
  std::size_t drawn = 0;  // more than the deck holds if the last loser could not draw three
};

// Plays a whole game. The observer gets `bool round(number)` and `bool move(const Move&)`, one
// call for each line of the log, and stops the game by returning false.
template <class Observer, class Rules = FastRules>
[[gnu::always_inline]] inline GameOutcome play(const Deal& deal, Observer& observer,
                                               Rules rules = {}) {
  const std::span<const Card> deck = deal.deck;
  State state = opening(deal);
  for (std::uint32_t round = 1;; ++round) {
    if (!observer.round(round)) return {GameEnding::Stopped, round, 0, state.drawn};
    for (std::size_t moves = 1;; ++moves) {
      const Move move = apply(rules, state, deck, choose(rules, state.at, state.hand()));
      const auto end = [&](GameEnding ending) {
        return GameOutcome{ending, round, moves, state.drawn};
      };
      if (!move.p) return end(GameEnding::Overflow);
      if (!observer.move(move)) return end(GameEnding::Stopped);
      if (move.loses() && round == deal.rounds) return end(GameEnding::Finished);
      if (state.drawn > deck.size()) return end(GameEnding::DeckRanOut);
      if (move.loses()) break;
    }
  }
}

// Plays a game for `bool visit(const Move&, std::size_t line)`, which gets each move with its
// line in the log.
template <class Visit, class Rules = FastRules>
GameOutcome for_each_move(const Deal& deal, Visit visit, Rules rules = {}) {
  struct Counter {
    Visit& visit;
    std::size_t line = 0;
    bool round(std::uint32_t /*number*/) { return ++line != 0; }
    bool move(const Move& move) { return visit(move, ++line); }
  } counter{visit};
  return play(deal, counter, rules);
}

GameOutcome outcome_of(const Deal& deal);

}  // namespace cirno
