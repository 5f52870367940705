// A set of tests for a judge.
#pragma once

#include <cstdint>
#include <vector>

#include "formats/judge_layout.h"
#include "generate/coverage.h"

namespace cirno {

struct Suite {
  std::vector<TestCase> cases;  // by subtask, and within it by size
  Coverage coverage;
};

Suite make_suite(std::uint64_t seed);

}  // namespace cirno
