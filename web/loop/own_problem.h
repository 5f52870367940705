#pragma once

#include <emscripten/val.h>

#include "custom/custom_problem.h"

namespace cirno::web {

// This is her own problem, as the page's fields give it. It holds the builds of her helpers.
class OwnProblem {
 public:
  // `given` is an OwnProblem of src/toolchain/jobs.ts. Throws Error if a helper does not compile.
  OwnProblem(const emscripten::val& clang, const emscripten::val& given);

  const Problem& problem() const { return *problem_; }
  std::size_t tests() const { return tests_; }

 private:
  std::vector<std::unique_ptr<Executor>> helpers_;
  std::size_t tests_ = 0;
  std::optional<CustomProblem> problem_;
};

}  // namespace cirno::web
