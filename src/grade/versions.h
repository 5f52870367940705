#pragma once

#include <vector>

#include "grade/student.h"

namespace cirno {

// Notes which rows are probably versions of one student's work, such as NAME and NAME (2).
void note_versions(std::vector<Student>& students);

// Returns the name that all versions of her work share.
inline const std::string& person_of(const Student& student) {
  return student.version_of.empty() ? student.name : student.version_of;
}

// Returns one row for each student who has marks: of several versions, the one with most points.
std::vector<const Student*> best_versions(const std::vector<Student>& students);

}  // namespace cirno
