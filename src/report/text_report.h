#pragma once

#include <optional>
#include <string>

#include "stress/save.h"
#include "stress/stress.h"

namespace cirno::stress {

// For a terminal. It starts with the verdict.
std::string describe(const Findings& findings, const Options& options,
                     const std::optional<Saved>& saved, Language language);

}  // namespace cirno::stress
