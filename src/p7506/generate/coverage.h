// This header says which situations a set of games has reached.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/random.h"
#include "p7506/generate/situations.h"

namespace cirno {

class Coverage {
 public:
  static constexpr std::size_t kMostSituations = 512;
  using Bits = std::array<std::uint64_t, kMostSituations / 64>;  // one for each situation

  // Lacks a random eighth of the situations. Steering for so few is several times as quick.
  static Coverage all_but_some(Random& random);
  static Coverage all_but(const Situation& situation);

  // Has the situations that no game of these cards and of exactly this many players can show.
  // Whoever counts them as reached does not try them at every move.
  static Coverage ruled_out_by(CardSet cards, Seat players);

  // Returns how many situations the move would add.
  int novelty(const MoveInContext& moment) const;
  void add(const MoveInContext& moment);
  void add(const Game& game);
  void add(const Coverage& other);

  bool has(std::size_t situation) const {
    return (reached_[situation / 64] >> situation % 64 & 1) != 0;
  }
  std::size_t size() const;

  // Returns those not reached yet, of the situations that are possible with these cards and
  // players.
  std::vector<const Situation*> missing(CardSet cards, Seat players) const;

 private:
  void mark(std::size_t situation) {
    reached_[situation / 64] |= std::uint64_t{1} << situation % 64;
  }
  void for_each_new(const MoveInContext& moment, auto visit) const;

  Bits reached_{};
};

struct CoverageCount {
  std::size_t reached = 0;
  std::size_t possible = 0;
};

// Counts the situations of one topic, or of all.
CoverageCount count_covered(const Coverage& coverage, const Subtask& subtask,
                            std::optional<Topic> topic = {});

}  // namespace cirno
