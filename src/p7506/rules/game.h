#pragma once

#include <string>
#include <vector>

#include "p7506/rules/engine.h"

namespace cirno {

// This holds all that an input says.
struct Game {
  std::vector<std::string> names;
  Deal deal;

  bool operator==(const Game&) const = default;
};

}  // namespace cirno
