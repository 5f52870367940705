#pragma once

#include <vector>

#include "grade/student.h"

namespace cirno {

struct CommonMistake {
  // There is one of each for every student who made it, however many versions she handed in.
  std::vector<const Student*> students{};
  std::vector<const FaultLabel*> faults{};

  const std::string& label() const { return faults.front()->label; }
  bool meaning_differs_by_student() const;
};

// The most frequent comes first.
std::vector<CommonMistake> common_mistakes(const std::vector<Student>& students);

}  // namespace cirno
