// Fitting finds the misreadings that reproduce a program's output.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "judge/diagnosis.h"
#include "p7506/diagnose/misreadings.h"
#include "p7506/formats/game_file.h"

namespace cirno {

// This says what a program printed on one game. It owns neither, since an output may be huge.
struct Observation {
  const Game& game;
  std::optional<std::string_view> output;  // without one, the program did not end normally
  bool is_cut = false;                     // it then says nothing of the lines after its end
};

struct Hypothesis {
  struct Part {
    const Misreading* misreading;
    MisreadingForm form;
  };

  std::vector<Part> parts;
  HandHabits habits;

  RuleVariant variant() const;
  std::vector<std::string_view> ids() const;
  // It lists the parts in the order of the registry. With no fresh games, it is unconfirmed.
  Diagnosis diagnosis(std::size_t fresh_games) const;
};

struct Fit {
  // Each hypothesis has one misreading that reproduces all the evidence, or two if no single one
  // does. The likeliest comes first.
  std::vector<Hypothesis> hypotheses;
  bool tried_all = true;  // the work is bounded, which a very long game can reach
};

Fit fit(std::span<const Observation> evidence);

// Fits one output alone, so the diagnosis is unconfirmed.
Diagnosis diagnose(const Game& game, std::string_view output);

}  // namespace cirno
