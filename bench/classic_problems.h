// The problems in tests/problems, each with its trusted program, its generator and its faults.
#pragma once

#include <functional>

#include "classroom.h"
#include "custom/custom_problem.h"
#include "native/helper_program.h"

namespace cirno {

class ClassicProblem {
 public:
  explicit ClassicProblem(const platform::fs::path& folder);

  CustomSetup setup;
  Helper validator;

 private:
  Helper helper(const platform::fs::path& file, HelperProgram::Role role);

  std::vector<std::unique_ptr<HelperProgram>> helpers_;
};

// Visits every `stride`th fault. A problem whose generator lacks a library is skipped, with a note.
void for_classic_faults(const platform::fs::path& folder, std::size_t stride,
                        const std::function<void(const ClassicProblem&, const ClassProgram&,
                                                 const ClassFault&)>& visit);

}  // namespace cirno
