// The games of a stress run: small ones that cover much first, then the rare situations and the
// extremes, then an endless mix. Each depends only on the seed and its number.
#pragma once

#include <cstdint>
#include <mutex>
#include <vector>

#include "p7506/generate/covering_games.h"
#include "p7506/rules/promises.h"

namespace cirno {

class Schedule {
 public:
  // Each stretch of the schedule ends at one of these numbers.
  static constexpr std::size_t kShortGames = 80;
  static constexpr std::size_t kLongGames = 94;
  static constexpr std::size_t kExtremeGames = 96;

  Schedule(std::uint64_t seed, const Subtask& subtask);

  // It may be called from many threads.
  Game game(std::size_t number) const;

 private:
  const Game& small_game(std::size_t number) const;
  const Game& long_game(std::size_t number) const;

  std::uint64_t seed_;
  Subtask subtask_;

  // Covering games depend on those before them. Each is dealt when it is first asked for, since
  // most wrong programs fail early.
  mutable std::mutex mutex_;
  mutable SmallCoveringGames small_series_;
  mutable std::vector<Game> small_;
  mutable Coverage long_covered_;
  mutable Random long_random_;
  mutable std::vector<Game> long_;
};

}  // namespace cirno
