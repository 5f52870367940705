// These functions write a graded class for other programs.
#pragma once

#include "grade/student.h"

namespace cirno {

std::string class_json(const GradedClass& graded);

// Returns the table as Excel wants it: UTF-8 with a BOM, and CRLF.
std::string class_csv(const GradedClass& graded, Language language);

}  // namespace cirno
