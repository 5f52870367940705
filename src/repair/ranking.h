// Puts edited programs through games, the weak ones out first. In a program with several faults no
// edit makes a long game pass, so each is judged by how far the output stays right.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "judge/tester.h"
#include "p7506/rules/clause.h"
#include "repair/edit.h"

namespace cirno {

// An edit that does not get through this many is no sign at all.
inline constexpr std::size_t kGamesToTell = 8;

// A game, and how the program fares on it without an edit.
struct Baseline {
  static constexpr std::size_t kPassed = kNone;

  Game game;
  std::size_t reach = 0;     // the first wrong line; one past the log if only the ending is wrong
  bool shows_fault = false;  // it fails as the fault's own game does
  std::size_t most_steps = 0;
  std::size_t other_fault = kNone;  // whose own game it is
};

struct Entrant {
  std::size_t edit;
  Cost cost;
  std::size_t games_played = 0;
  std::size_t improved = 0;
  std::size_t worsened = 0;
  std::size_t left_wrong = 0;  // of the games that show the fault
  bool is_harmless = false;    // after all the games that there was time for
  std::vector<std::size_t> other_faults_mended{};

  bool mends_all() const { return is_harmless && left_wrong == 0; }
  // As where the same slip is in two places. An edit that only suits a few games does not.
  bool mends_much() const { return is_harmless && 3 * improved >= left_wrong; }
  // Whether it ranks higher.
  bool operator<(const Entrant& other) const;
};

class Contest {
 public:
  // Runs each entrant on one game. Returns fewer trials once the allowance is spent.
  using Play = std::function<std::vector<Trial>(std::span<const Entrant>, const Baseline&)>;

  // `by_moves` overlooks the wording, which is another fault's matter.
  Contest(bool is_only_fault, bool by_moves) : is_only_fault_(is_only_fault), by_moves_(by_moves) {}

  std::size_t reach_of(const Game& game, const Trial& trial) const;

  // The first is the fault's own game. Returns those that mend it, the best first.
  std::vector<Entrant> hold(std::vector<Entrant> entrants, std::span<const Baseline> baselines,
                            const Play& play) const;

 private:
  bool is_only_fault_;
  bool by_moves_;
};

}  // namespace cirno
