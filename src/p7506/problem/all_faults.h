// After the first failure: every other fault that can be told apart from it.
#pragma once

#include "p7506/problem/examiner.h"

namespace cirno {

// `faults` holds the first failure, examined. It gains the others one by one, so that an
// interruption loses none, and ends with the most basic first. Returns whether these faults may
// hide more.
bool find_further_faults(std::vector<Fault>& faults, Executor& program, Compiler& compiler,
                         const Examination& with, const ProgressSink& progress);

}  // namespace cirno
