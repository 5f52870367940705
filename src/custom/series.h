#pragma once

#include <memory>

#include "custom/answers.h"
#include "custom/generator.h"
#include "stress/problem.h"

namespace cirno {

// Deals the cases of the user's generator. One on which a helper fails is skipped and counted, and
// if that happens to most of them, the series throws an Error that names the helper.
std::unique_ptr<Series> generated_series(const Generator& generator, Answerer answerer,
                                         std::uint64_t seed);

// Deals these tests, and then those of `more`, if there is such a series.
std::unique_ptr<Series> series_of_tests(std::vector<CaseSource> tests,
                                        std::unique_ptr<Series> more);

}  // namespace cirno
