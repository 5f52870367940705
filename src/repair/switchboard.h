// A switchboard is one program that holds thousands of edits, of which the environment chooses one.
// Compiling each alone would take seconds; this way it costs a run.
#pragma once

#include <functional>
#include <memory>
#include <span>

#include "judge/compiler.h"
#include "repair/board_source.h"

namespace cirno {

class Switchboard {
 public:
  // This says what a run without an edit did.
  struct Trace {
    std::set<std::size_t> sites;
    std::size_t steps = 0;  // to a power of two
  };

  // `chosen` are numbers in `edits`, the likeliest first.
  Switchboard(const Outline& outline, const Sites& sites, std::span<const Edit> edits,
              std::span<const std::size_t> chosen, bool shrinks_arrays);

  // An edit that the compiler refuses costs itself, or at worst the other edits of its function.
  // Returns null if even her plain source does not compile here.
  std::unique_ptr<Executor> build(Compiler& compiler);
  // Says why there is no program, or why it lacks edits that might have compiled.
  const std::optional<Shortfall>& shortfall() const { return shortfall_; }

  bool has(std::size_t edit) const { return plan_.edits.contains(edit); }
  // Says whether that run came to a site of the edit.
  bool reaches(const Trace& trace, std::size_t edit) const;

  // Returns the environment of a run, which ends with a failure after so many sites, since edits
  // often loop.
  std::string setting(std::size_t edit, std::size_t most_steps) const;
  static std::string setting_for_trace(std::size_t most_steps);
  static Trace trace_in(std::string_view standard_error);

 private:
  // A part is a function or a lambda, known by its opening brace. All other code is part 0.
  std::size_t part_of(std::size_t site) const;
  BoardPlan without(const std::function<bool(std::size_t site)>& is_closed) const;
  void lose_parts(const std::set<std::size_t>& parts);
  // Returns whether anything was left out.
  bool leave_out(const std::vector<BoardSource::Origin>& blamed);
  std::unique_ptr<Executor> build_by_parts(Compiler& compiler);
  std::nullptr_t give_up(const DraftBuild& failed);

  const Outline& outline_;
  const Sites& sites_;
  BoardPlan plan_;
  std::set<std::size_t> lost_parts_;
  std::optional<Shortfall> shortfall_;
};

}  // namespace cirno
