// These functions make what is handed back to a student. It says nothing of the others.
#pragma once

#include "base/terminal_text.h"
#include "grade/student.h"

namespace cirno {

// In both, `report` is null if there is none.
std::string student_text(const Student& student, const Report* report, const TextStyle& style);

// The page also holds her source and the small cases, so that it can be sent alone.
std::string student_page(const Student& student, const Report* report, const TextStyle& style);

// Returns the name of that page, within her folder.
inline std::string page_name(const std::string& folder) { return folder + ".html"; }

}  // namespace cirno
