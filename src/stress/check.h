// What `check` does: a verdict on one game and one saved output.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lab/advice.h"
#include "text/stream.h"

namespace cirno {

struct Check {
  std::optional<WrongLine> wrong;        // empty when the output is accepted
  std::optional<Hypothesis> hypothesis;  // fits this one game, and is unconfirmed
  std::vector<std::string_view> rivals;  // other misreadings that fit as well
  std::vector<Advice> advice;
};

// Reads UTF-8 or UTF-16. Throws Error past kLongestOutput.
inline constexpr std::size_t kLongestOutput = std::size_t{256} << 20;
std::string read_output(Source source);

// The game must be playable: see LoadedGame::require_playable.
Check check_output(const Game& game, std::string_view output);

// The report, for a terminal.
std::string describe(const Check& check, const Game& game, Language language);

}  // namespace cirno
