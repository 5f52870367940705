// Each pass is one way of making a failing game smaller.
#pragma once

#include "p7506/shrink/shrinker.h"

namespace cirno {

// move_passes.cpp
bool try_shortest_game(Shrinker& shrinker);
void cut_after_failure(Shrinker& shrinker);
// Goes on until `patience` batches in a row bring nothing.
void redeal_fewer_moves(Shrinker& shrinker, int patience);

// size_passes.cpp
void fewer_rounds(Shrinker& shrinker);
void fewer_players(Shrinker& shrinker);
void shorter_deck(Shrinker& shrinker);

// tidy_passes.cpp
bool try_plain_names(Shrinker& shrinker);
void shorten_names(Shrinker& shrinker);
void blank_out_cards(Shrinker& shrinker);

}  // namespace cirno
