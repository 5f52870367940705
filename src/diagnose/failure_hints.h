// Advice on a shrunk failure that no misreading explains.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "diagnose/hint.h"
#include "diagnose/size.h"
#include "judge/trial.h"
#include "judge/wrong_line.h"

namespace cirno {

std::vector<Hint> hints_for(const Failure& failure, const std::optional<WrongLine>& wrong,
                            std::optional<SizeKind> size, std::string_view source);

}  // namespace cirno
