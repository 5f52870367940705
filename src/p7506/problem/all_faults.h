#pragma once

#include "p7506/rules/promises.h"
#include "stress/session.h"

namespace cirno {

// Examines the failure in the session's report, and has the survey name it. Unless the run is
// quick, the report gains every other fault that can be told apart, and ends with the most basic
// first.
void find_all_faults(Session& session, const Subtask& subtask);

}  // namespace cirno
