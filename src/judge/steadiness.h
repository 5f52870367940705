// Steadiness says whether a program does the same each time that it gets the same case.
#pragma once

#include <cstdint>

#include "judge/tester.h"

namespace cirno {

enum class Steadiness : std::uint8_t {
  Steady,
  Flaky,      // it gave different outputs
  NearLimit,  // it met a limit once, and nearly did another time
};

// Runs the failing case again, `times` times; less often if that means waiting for a time limit.
// A program that may read the clock is also run in each of the next two seconds.
Steadiness steadiness_on(const Failure& failure, std::size_t times, bool may_read_clock,
                         Executor& program, const Comparer& comparer, const JudgeLimits& limits);

}  // namespace cirno
