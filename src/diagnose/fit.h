// Finds the misreadings that reproduce a program's output.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lab/misreadings.h"
#include "text/game_file.h"

namespace cirno {

// What a program printed on one game.
struct Observation {
  // Without an output, the program did not end normally.
  Observation(Game game, std::optional<std::string> output);

  Game game;
  std::optional<std::string> output;
  std::string bare_output;
};

struct Hypothesis {
  struct Part {
    const Misreading* misreading;
    Form form;
  };

  std::vector<Part> parts;
  HandHabits habits;

  Reading reading() const;
  std::vector<std::string_view> ids() const;
};

// Every hypothesis of one misreading that reproduces all the evidence, the likeliest first; failing
// that, those of two. The work is bounded, so on a very long game some may be missed.
std::vector<Hypothesis> fit(std::span<const Observation> evidence);

bool reproduces(const Hypothesis& hypothesis, const Observation& observation);

}  // namespace cirno
