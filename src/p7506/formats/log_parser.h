// This code reads the moves out of a log, whatever its wording.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "p7506/rules/card.h"
#include "p7506/rules/position.h"

namespace cirno {

struct ParsedLine {
  enum class Kind : std::uint8_t { Other, Round, Play, Loss, GarbledMove };

  Kind kind = Kind::Other;
  std::string_view player{};
  Card card = Card::None;
  Score p = 0;
};

ParsedLine parse_log_line(std::string_view line);

// Returns the moves of an output in the official wording, with the rounds numbered from 1. Other
// lines are left out. This lets the moves be judged in spite of a slip in the format.
std::string reworded(std::string_view output);

}  // namespace cirno
