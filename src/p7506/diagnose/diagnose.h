// Names a misreading only once it has predicted the program's output on fresh games.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "judge/tester.h"
#include "p7506/diagnose/fit.h"
#include "p7506/rules/promises.h"

namespace cirno {

struct Diagnosis {
  enum class Status : std::uint8_t {
    NotAsked,
    Named,
    NoneFits,   // all were tried
    TooSlow,    // the tester's budget was spent, or a game that mattered timed out
    Unsteady,   // the program's answers are no evidence
    Undecided,  // the game is too long to search, or no game parted those that fit
  };

  Status status = Status::NotAsked;
  std::optional<Hypothesis> hypothesis{};
  std::size_t fresh_games = 0;             // that it predicted; 0 if it is unconfirmed
  std::vector<std::string_view> rivals{};  // other misreadings that fit an unconfirmed one's game

  bool confirmed() const { return fresh_games > 0; }
};

// `game` is one on which the program gave a wrong answer.
Diagnosis diagnose(const Game& game, Tester& program, const Subtask& subtask, Random& random);

// From one output alone, and so unconfirmed.
Diagnosis diagnose(const Game& game, std::string_view output);

}  // namespace cirno
