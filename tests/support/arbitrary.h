// RapidCheck generators. They deal blind, so they share no steering with Cirno's own generator.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include <ostream>

#include "p7506/formats/game_file.h"
#include "p7506/rules/card_names.h"

namespace cirno {

inline void showValue(Card card, std::ostream& stream) { stream << name(card); }
inline void showValue(const Game& game, std::ostream& stream) { stream << input_text(game); }

namespace test {

// From the whole range, however small RapidCheck's size is.
template <class Number>
rc::Gen<Number> between(Number least, Number most) {
  return rc::gen::resize(rc::kNominalSize, rc::gen::inRange<Number>(least, most + 1));
}

inline rc::Gen<Card> any_card() { return rc::gen::elementOf(kAllCards); }
inline rc::Gen<Hand> any_hand() { return rc::gen::container<Hand>(any_card()); }

// Its deck may run out.
inline rc::Gen<Game> any_game() {
  return rc::gen::exec([] {
    Game game;
    game.deal.rounds = *between(1U, 5U);
    const auto letter = rc::gen::elementOf(std::string("ADPSadeinorsz"));
    for (int players = *between(1, 6); players > 0; --players) {
      game.names.push_back(*rc::gen::container<std::string>(*between(1, 20), letter));
      game.deal.hands.push_back(*any_hand());
    }
    game.deal.deck =
        *rc::gen::scale(4, rc::gen::nonEmpty(rc::gen::container<std::vector<Card>>(any_card())));
    return game;
  });
}

}  // namespace test
}  // namespace cirno
