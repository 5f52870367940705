// The games that the edits for one fault are put through, and their order.
#pragma once

#include "repair/ranking.h"
#include "repair/suspicion.h"

namespace cirno {

// A longer game would be too slow to play a thousand times.
bool suits_many_edits(const Game& game);

// The fault's own game, more that should show it, those of the other faults, and `varied`.
std::vector<Game> games_for(const Symptom& symptom, std::span<const Symptom> all,
                            std::span<const Game> varied);

// `trials` are of the unedited program on the first of those games.
std::vector<Baseline> baselines_of(const Symptom& symptom, std::span<const Symptom> all,
                                   std::span<const Game> games, std::span<const Trial> trials,
                                   const Contest& contest);

// Games that show the fault and others take turns, so that a wrong edit is soon out.
void interleave(std::vector<Baseline>& baselines);

}  // namespace cirno
