#pragma once

#include <optional>
#include <span>
#include <vector>

#include "stress/sanitized.h"

namespace cirno {

// These are the stages of the loop, which `stress`, `fix` and `grade` each put together in their
// own way. All need a session whose program compiled.

struct Retry {
  std::vector<Mending> mendings;
  std::optional<Failure> failure;  // the first case that still fails
};

// Runs the cases that the program, or an earlier version of it, failed.
Retry retry(Session& session, std::span<const Failure> earlier);

// Tries the user's cases and then the series, up to the first failure.
Tester::Found hunt(Session& session, std::size_t tests);

// Puts the marks on the problem's exam into the report, and returns the smallest failure.
std::optional<Failure> score(Session& session);

// Puts the failure into the report, and has the problem make faults of it. After an interruption,
// the report keeps what was found, and the later stages do nothing.
void examine(Session& session, Failure failure);

// Gives each fault its leads and mends, as soon as they are known. Two that one edit mends become
// one.
void locate(Session& session);

}  // namespace cirno
