// Faults that are not about the rules.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/fit.h"
#include "lab/wrong_line.h"

namespace cirno {

struct Advice {
  std::string_view id;
  Message text;
};

// What the output alone shows: nothing printed, a byte order mark, debug lines, an early end.
std::optional<Advice> advice_from_output(const Game& game, std::string_view output,
                                         const WrongLine& wrong);

// For a terminal: each part of the hypothesis with its fix.
std::string describe(const Hypothesis& hypothesis, Language language);

std::string describe(const std::vector<Advice>& advice, Language language);

}  // namespace cirno
