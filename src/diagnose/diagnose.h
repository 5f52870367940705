// Names a misreading only once it has predicted the program's output on fresh games.
#pragma once

#include <optional>

#include "core/promises.h"
#include "lab/fit.h"
#include "lab/random.h"
#include "lab/trial.h"

namespace cirno {

struct Diagnosis {
  Hypothesis hypothesis;
  std::size_t fresh_games;
};

// `game` is one on which the program gave a wrong answer.
std::optional<Diagnosis> diagnose(const Game& game, const Tester& test, const Subtask& subtask,
                                  Random& random);

// Stands in for a program that has this reading, and costs no process.
Tester tester_for(const Reading& reading);

}  // namespace cirno
