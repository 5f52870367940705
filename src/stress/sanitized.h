#pragma once

#include <optional>

#include "stress/session.h"

namespace cirno {

// The sanitizers give a second opinion. Where they cannot be built or run, they have none.

// Notes in `checks` what they say of a failure, and whether the program lacks a return.
void ask_sanitizers(Session& session, const Failure& failure, Checks& checks);

// Runs a program that has passed on the user's cases and on a sample of the series.
std::optional<SanitizedPass> sanitize(Session& session);

// The program passes, and only the sanitizers object. This looks for edits that they accept, in
// builds that have them.
Location locate_with_sanitizers(const Problem& problem, const Compiler& compiler,
                                const Report& report, StressOptions options,
                                const ProgressSink& progress);

}  // namespace cirno
