#pragma once

#include <span>
#include <vector>

#include "repair/ranking.h"

namespace cirno {

// Says how wrong a run is: 0 if it passes, and from 0.5 up by how much of the answer it lacks.
double distance_of(const Case& test, const Trial& trial);

// A step is an edit that brings the program closer to its answers, and does not mend it.
struct Step {
  std::size_t edit;
  Cost cost;
  double share_left;  // of the distance, over many cases
  Failure failure{};  // on a case that is still wrong

  // A step that gains much is worth a rarer edit.
  double rank() const { return cost + 100 * share_left; }
};

// Plays the edits on the first cases, and returns those that are steps, the best first. Of edits
// that behave alike only the cheapest counts.
std::vector<Step> steps_among(std::vector<RatedEdit> edits, std::span<const Baseline> baselines,
                              const Ranking::Play& play);

}  // namespace cirno
