// The parts of a source that touch files or start processes, and all that feeds them. They are
// never edited or copied: with other arguments they could do anything that the user may.
#pragma once

#include <set>
#include <vector>

#include "repair/outline.h"

namespace cirno {

class Guarded {
 public:
  explicit Guarded(const Outline& outline);

  bool overlaps(Span span) const;
  bool is_named_in(std::string_view code) const;

  // Calls such as system("pause"), which a build with edits leaves out: another edit might make
  // them run, or run again and again.
  const std::vector<Span>& calls_to_leave_out() const { return calls_; }

 private:
  bool is_dangerous(std::size_t token) const;
  void guard_around(std::size_t token);
  void guard_arguments(std::size_t token);

  const Outline& outline_;
  const Tokens& tokens_;
  std::vector<bool> is_guarded_;
  std::set<std::string_view> own_names_;  // her functions and macros that pass on to such a call
  std::set<const Variable*> arguments_;
  std::vector<Span> calls_;
};

}  // namespace cirno
