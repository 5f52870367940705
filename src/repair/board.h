#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/executor.h"
#include "source/shortfall.h"

namespace cirno {

// A board is one program that holds thousands of edits, of which the environment chooses one.
// Compiling each alone would take seconds; this way it costs a run.
//
// CIRNO_EDIT holds the most steps that the run may take, the edit, and the edit's sites. With -1 as
// the edit, her own code runs, and writes "\1@SITE" and "\1@-STEPS" lines to standard error.
struct Board {
  // This says what a run without an edit did.
  struct Trace {
    std::set<std::size_t> sites;
    std::size_t steps = 0;  // to a power of two
  };

  // Says whether that run came to a site of the edit.
  bool reaches(const Trace& trace, std::size_t edit) const;

  // Returns the environment of a run, which ends with a failure after so many steps, since edits
  // often loop.
  std::string setting(std::size_t edit, std::size_t most_steps) const;
  static std::string setting_for_trace(std::size_t most_steps);
  static Trace trace_in(std::string_view standard_error);

  std::unique_ptr<Executor> program{};                      // null if it did not compile
  std::map<std::size_t, std::vector<std::size_t>> sites{};  // of each edit that it holds
  // This says why there is no program, or why it lacks edits that might have compiled.
  std::optional<Shortfall> shortfall{};
};

}  // namespace cirno
