#pragma once

#include <span>
#include <vector>

#include "repair/ranking.h"
#include "repair/symptom.h"

namespace cirno {

// Lists the cases that the edits for one fault are put through: its own, more that should show it,
// those of the other faults, and `varied`.
std::vector<Case> cases_for(const Symptom& symptom, std::span<const Symptom> all,
                            std::span<const Case> varied);

// `trials` are of the unedited program on the first of those cases.
std::vector<Baseline> baselines_of(const Symptom& symptom, std::span<const Symptom> all,
                                   std::span<const Case> cases, std::span<const Trial> trials,
                                   const Ranking& ranking);

// Lets cases that show the fault take turns with others, so that a wrong edit is soon out.
void interleave(std::vector<Baseline>& baselines);

}  // namespace cirno
