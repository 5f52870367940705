// The games of a stress run: small and telling ones first, then the rare situations and the
// extremes, then an endless mix. Each depends only on the seed and its number.
#pragma once

#include <cstdint>
#include <mutex>
#include <vector>

#include "core/promises.h"
#include "text/game_file.h"

namespace cirno {

class Schedule {
 public:
  Schedule(std::uint64_t seed, const Subtask& subtask);

  // Safe to call from many threads.
  Game game(std::size_t number) const;

 private:
  const std::vector<Game>& sweep() const;

  std::uint64_t seed_;
  const Subtask& subtask_;
  std::vector<Game> telling_;
  mutable std::once_flag swept_;  // most wrong programs fail before the sweep is needed
  mutable std::vector<Game> sweep_;
};

}  // namespace cirno
