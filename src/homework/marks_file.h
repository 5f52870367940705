// These functions write the file of --csv, which must cost the coach no source, no test and no
// earlier marks.
#pragma once

#include <optional>
#include <string>

#include "grade/student.h"

namespace cirno {

// Throws Error if the file cannot be written, or is a source or a test under any of its names.
void check_marks_file(const std::string& file, const GradedClass& graded);

// Where `table` lacks something of the old file, that is first copied to a new name beside it, and
// the result says so.
std::optional<Message> save_marks(const std::string& file, const std::string& table);

}  // namespace cirno
