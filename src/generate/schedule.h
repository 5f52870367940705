// The games of a stress run: small ones that cover much first, then the rare situations and the
// extremes, then an endless mix. Each depends only on the seed and its number.
#pragma once

#include <cstdint>
#include <mutex>
#include <vector>

#include "core/promises.h"
#include "formats/game_file.h"

namespace cirno {

class Schedule {
 public:
  // Where each stretch ends.
  static constexpr std::size_t kShortGames = 80;
  static constexpr std::size_t kLongGames = 94;
  static constexpr std::size_t kExtremeGames = 96;

  Schedule(std::uint64_t seed, const Subtask& subtask);

  // Safe to call from many threads.
  Game game(std::size_t number) const;

 private:
  const std::vector<Game>& long_games() const;

  std::uint64_t seed_;
  const Subtask& subtask_;
  std::vector<Game> small_;
  mutable std::once_flag long_dealt_;  // most wrong programs fail before these are needed
  mutable std::vector<Game> long_;
};

}  // namespace cirno
