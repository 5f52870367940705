// This code grades the students of a class on this machine, several at a time.
#pragma once

#include <functional>

#include "grade/class_update.h"
#include "native/native_options.h"

namespace cirno {

struct GradingOptions {
  const Problem& problem;
  NativeOptions native;  // but for the file
  StressOptions stress;
  bool seeks_lines_to_teach = false;  // for a few students, where `stress` does not for all
  // It is called from any thread, once for each student but those whom Ctrl-C left without marks.
  // The report is null if there is none.
  std::function<void(std::size_t number, const Report* report)> hand_back{};
  std::function<void(std::size_t done)> progress{};
};

// Says whether a checker has failed on one of her outputs.
bool checker_failed_on(const Student& student);

// Throws Error only where the machine can grade nobody. Any other trouble, and Ctrl-C too, is an
// obstacle of the students whom it hits.
void grade_class(GradedClass& graded, GradingOptions options);

}  // namespace cirno
