#pragma once

#include "judge/exam.h"

namespace cirno {

// The subtasks that Hydro makes of the files' names where its config lists no case, by id. Only an
// input that has an output counts. Nothing has points yet.
std::vector<ExamSubtask> subtasks_by_name(std::vector<std::string> files);

}  // namespace cirno
