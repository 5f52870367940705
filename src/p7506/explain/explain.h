// These functions put a move into plain words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/sheet.h"
#include "base/stream.h"
#include "p7506/formats/game_file.h"

namespace cirno {

// Returns a sentence such as "Cirno (seat 2) to move: p = 49, clockwise, under DOUBLE."
Message describe_position(const Position& at, std::string_view player);

// Returns what the card would do: "98", "148, over 99" or "escape".
Message describe_candidate(const Position& at, Card card);

// Says why the official strategy makes this move, and what follows from it.
Message reason(const Move& move);

// Lists what each card of the hand would do, and marks the one that is played.
part::Choices choices_in(const Move& move);

// Adds the position, those choices and the reason.
void add_choice(Sheet& out, const Move& move, std::string_view player);

struct Focus {
  std::optional<std::uint32_t> round;
  std::optional<std::size_t> line;
};

// Explains the moves in focus. Throws Error when the game has no such round or line.
GameOutcome write_explanation(const Game& game, const Focus& focus, Language language,
                              const ByteSink& sink);

}  // namespace cirno
