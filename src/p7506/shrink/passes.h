// Each pass is one way of making a failing game smaller.
#pragma once

#include "p7506/shrink/shrinker.h"

namespace cirno {

inline constexpr Seat kMostPlayersOnPaper = 3;

// move_passes.cpp
bool try_shortest_game(Shrinker& shrinker);
void cut_after_failure(Shrinker& shrinker);
// Goes on until `patience` batches in a row bring nothing.
void redeal_fewer_moves(Shrinker& shrinker, int patience);

// tidy_passes.cpp
bool try_plain_names(Shrinker& shrinker);
void shorten_names(Shrinker& shrinker);
void blank_out_cards(Shrinker& shrinker);

}  // namespace cirno
