#pragma once

#include "custom/answers.h"
#include "custom/generator.h"
#include "judge/tester.h"

namespace cirno {

struct Shrunk {
  Failure failure;
  bool is_complete = true;
  bool had_tape = true;         // without one, the failure is only the smallest of many seeds
  bool has_fixed_size = false;  // the generator never printed fewer items
};

// Looks for a smaller input of the generator on which the program fails in the same way.
Shrunk shrink_by_tape(Failure failure, const Generator& generator, const Answerer& answerer,
                      Tester& program);

}  // namespace cirno
