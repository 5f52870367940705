// `cirno fix` mends the faults of a source in turn, and claims only what a whole run has shown.
#pragma once

#include "stress/options.h"
#include "stress/report.h"

namespace cirno {

struct MendedFault {
  Fault fault;
  Edit::Kind edit;
  std::vector<std::size_t> lines;  // of the original source
  // Without fresh cases, these are the lines of other edits that passed the same tests.
  std::vector<std::size_t> rivals{};
};

struct FixReport {
  enum class Outcome : std::uint8_t { RightAsItIs, Fixed, Partial, NotFound };

  Outcome outcome = Outcome::NotFound;
  ProgramFacts original{};
  std::uint64_t seed = 0;
  Patch patch{};  // of the original's bytes
  std::vector<MendedFault> mended{};
  std::size_t edits_tried = 0;
  std::optional<Shortfall> shortfall{};  // of the whole search; a fault's location has its own
  bool interrupted = false;
  Location first{};  // of the first fault, in the original source
  Report last{};     // of the source with the patch

  bool passes() const { return outcome == Outcome::RightAsItIs || outcome == Outcome::Fixed; }
};

// The source must be C, C++ or Python. If it does not compile, `last` says so.
FixReport fix(const Problem& problem, Compiler& compiler, StressOptions options,
              const ProgressSink& progress = {});

}  // namespace cirno
