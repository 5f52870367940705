// Grades the students of a class on this machine, several at a time.
#pragma once

#include <functional>

#include "grade/student.h"
#include "native/native_options.h"

namespace cirno {

struct GradingOptions {
  NativeOptions native;  // but for the file
  StressOptions stress;
  // Called once for each student, from any thread. The report is null if there is none.
  std::function<void(std::size_t number, const Report* report)> hand_back{};
  std::function<void(std::size_t done)> progress{};
};

// Throws Error only where the machine can grade nobody. Any other trouble is one student's
// obstacle.
void grade_class(GradedClass& graded, GradingOptions options);

}  // namespace cirno
