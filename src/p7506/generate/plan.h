// This code deals a valid game of a given shape.
#pragma once

#include <cstdint>

#include "p7506/formats/game_file.h"
#include "p7506/generate/hand_chooser.h"
#include "p7506/generate/names.h"

namespace cirno {

enum class DeckFit : std::uint8_t {
  Trimmed,   // cut after the last card drawn
  Padded,    // of the planned size, with cards left over
  DrawnOut,  // of the planned size, drawn to its last card where the cards allow that
};

struct GamePlan {
  Seat players = 2;
  std::uint32_t rounds = 1;
  std::uint32_t cards = 30;  // the most that the game may draw
  Style style = Style::Plain;
  Naming naming = Naming::Friendly;
  DeckFit fit = DeckFit::Trimmed;
  CardSet allowed = CardSet::all();
  bool even_weights = false;
  std::optional<Score> dive_goal{};  // without one, any p near the lowest
};

// Always succeeds if the plan has cards enough for RoundEnder to end every round. A steered game
// heads for what `covered` lacks.
Game deal_game(const GamePlan& plan, Random& random, const Coverage& covered = {});

}  // namespace cirno
