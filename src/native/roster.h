// Who is in a class and what each handed in, from the folders as coaches keep them.
#pragma once

#include "grade/student.h"
#include "platform/files.h"

namespace cirno {

struct RosterRequest {
  std::vector<std::string> paths;
  std::optional<std::string> task{};        // only sources of this name count in a student's folder
  std::vector<std::string> not_students{};  // folders that the coach has named for other uses
};

struct Roster {
  std::vector<Student> students;    // those that cannot be graded have their obstacle
  std::vector<std::string> strays;  // files that are no source, and lie beside nobody's
};

// Throws Error if a path is missing, or if there is no source at all.
Roster find_students(const RosterRequest& request);

}  // namespace cirno
