// A roster says who is in a class and what each handed in, from the files as they reach a coach.
#pragma once

#include "grade/student.h"

namespace cirno {

struct RosterRequest {
  std::vector<std::string> paths;
  std::optional<std::string> task{};        // only sources of this name count in a student's folder
  std::vector<std::string> not_students{};  // the coach has named these for other uses
  // In an update these are the class so far. Their names tell whose a late folder or zip is.
  std::span<const Student> known{};
  std::string usual_task{};  // many students give a source this name, whatever `task` says
};

struct Roster {
  std::vector<Student> students;  // those that cannot be graded have their obstacle
  std::vector<SkippedFile> skipped;
  std::vector<Message> notices;
};

// Throws Error if a path is missing, or if there is no source at all.
Roster find_students(const RosterRequest& request);

}  // namespace cirno
