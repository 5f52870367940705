// One program that holds thousands of edits, of which the environment chooses one. Compiling each
// alone would take seconds; this way it costs a run.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <span>

#include "judge/compiler.h"
#include "repair/sites.h"

namespace cirno {

class Switchboard {
 public:
  // What a run without an edit did.
  struct Trace {
    std::set<std::size_t> sites;
    std::size_t steps = 0;  // to a power of two
  };

  // `chosen` are numbers in `edits`.
  Switchboard(const Outline& outline, const Guarded& guarded, const Sites& sites,
              std::span<const Edit> edits, std::span<const std::size_t> chosen);

  // Leaves out the edits that the compiler refuses. Null if it still does not compile.
  std::unique_ptr<Executor> build(Compiler& compiler);

  bool has(std::size_t edit) const { return alternatives_.contains(edit); }
  // Whether that run came to a site of the edit.
  bool reaches(const Trace& trace, std::size_t edit) const;

  // For the environment of a run, which ends with a failure after so many sites: edits often loop.
  std::string setting(std::size_t edit, std::size_t most_steps) const;
  static std::string setting_for_trace(std::size_t most_steps);
  static Trace trace_in(std::string_view standard_error);

 private:
  class Writer;
  // What a line of the written source is there for.
  struct Origin {
    std::size_t edit = kNone;
    std::size_t site = kNone;
    std::size_t source_line = 0;
  };

  bool leave_out_what_failed(std::string_view errors, const std::vector<Origin>& origins);

  const Outline& outline_;
  const Guarded& guarded_;
  const Sites& sites_;
  std::map<std::size_t, Sites::Switching> alternatives_;
  std::set<std::size_t> broken_sites_;
};

}  // namespace cirno
