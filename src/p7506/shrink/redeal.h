// This code deals a new game in which chosen moves of an old one happen again. Taking a card out of
// a deck would change every later hand; moves can be taken out of a list one by one.
#pragma once

#include <optional>
#include <span>

#include "p7506/generate/card_weights.h"
#include "p7506/generate/round_ender.h"
#include "p7506/generate/route.h"

namespace cirno {

// Returns the game up to and including line `last_line` of its log, with the round then ended at
// once.
std::optional<Deal> cut_after(const Deal& deal, std::size_t last_line, CardSet cards);

// The same cards are played in the same order, from hands like the old ones, and the round is then
// ended. With a route, a short way leads to the p and phase of the first move. Chance decides what
// is left open, so a second try may succeed where the first did not.
std::optional<Deal> redeal(std::span<const Move> moves, Seat players, const Route* lead_in,
                           CardSet cards, Random& random);

}  // namespace cirno
