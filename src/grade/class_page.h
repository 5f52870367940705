#pragma once

#include "grade/student.h"

namespace cirno {

// Returns the page that a coach teaches from. Its last part, the mistakes, names no student.
std::string class_page(const GradedClass& graded, Language language);

}  // namespace cirno
