// What an output shows by itself.
#pragma once

#include <optional>
#include <string_view>

#include "diagnose/hint.h"
#include "judge/wrong_line.h"

namespace cirno {

// Nothing printed, a byte order mark, debug lines, an early end.
std::optional<Hint> hint_from_output(const Game& game, std::string_view output,
                                     const WrongLine& wrong);

}  // namespace cirno
