#include "grade/common_mistakes.h"

#include <algorithm>

#include "grade/versions.h"

namespace cirno {

bool CommonMistake::meaning_differs_by_student() const {
  return std::ranges::any_of(faults, [&](const FaultLabel* fault) {
    return fault->meaning.en != faults.front()->meaning.en;
  });
}

std::vector<CommonMistake> common_mistakes(const std::vector<Student>& students) {
  std::vector<CommonMistake> mistakes;
  for (const Student& student : students) {
    for (const FaultLabel& fault : student.faults) {
      auto known = std::ranges::find(mistakes, fault.label, &CommonMistake::label);
      if (known == mistakes.end()) known = mistakes.emplace(known);
      const auto is_her = [&](const Student* other) {
        return person_of(*other) == person_of(student);
      };
      if (std::ranges::any_of(known->students, is_her)) continue;
      known->students.push_back(&student);
      known->faults.push_back(&fault);
    }
  }
  std::ranges::stable_sort(mistakes, std::greater(),
                           [](const CommonMistake& mistake) { return mistake.students.size(); });
  return mistakes;
}

}  // namespace cirno
