#pragma once

#include <cmath>
#include <nlohmann/json.hpp>

#include "judge/exam.h"

namespace cirno {

// Points that are shown as a whole number have no decimal point, even if a sum left them a hair
// off.
inline nlohmann::ordered_json json_points(double points) {
  const double shown = as_shown(points);
  if (shown == std::floor(shown)) return std::llround(shown);
  return shown;
}

}  // namespace cirno
