// Advice on a shrunk failure that is not about the rules.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "lab/advice.h"
#include "lab/trial.h"

namespace cirno::stress {

// "players", "rounds", "deck" or "name": the size that shrinking could not do without.
std::optional<std::string_view> size_that_matters(const Game& game);

std::vector<Advice> hints_for(const Failure& failure, std::string_view source);

}  // namespace cirno::stress
