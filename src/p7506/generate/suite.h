// A suite is a set of tests for a judge.
#pragma once

#include <cstdint>
#include <vector>

#include "p7506/formats/judge_layout.h"
#include "p7506/generate/coverage.h"

namespace cirno {

struct Suite {
  std::vector<TestCase> cases;  // by subtask, and within it by size
  Coverage coverage;
};

Suite make_suite(std::uint64_t seed);

}  // namespace cirno
