// A workshop holds a source taken apart, its edits, and the builds that hold them. All faults of a
// program share it.
#pragma once

#include <deque>

#include "repair/locator.h"
#include "repair/switchboard.h"

namespace cirno {

class Workshop {
 public:
  struct Board {
    Switchboard switchboard;
    std::unique_ptr<Executor> program;  // null if it did not compile
  };

  Workshop(Outline outline, Compiler& compiler, const Vocabulary& vocabulary);
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;

  const Outline& outline() const { return outline_; }
  const std::vector<Edit>& edits() const { return edits_; }
  const std::vector<Site>& sites() const { return sites_.list(); }

  // Puts those of the edits that no board was built with yet on a new one.
  void build_board(std::vector<std::size_t> edits);
  std::deque<Board>& boards() { return boards_; }
  // An edit that cannot be switched needs a build of its own.
  bool can_switch(std::size_t edit) const {
    return !sites_.switching(edits_[edit], "").alternatives.empty();
  }

  // Says which edits are missing from the boards so far, though they might have compiled.
  std::optional<Shortfall> shortfall() const;
  // Returns her source with no edit, built and confined as an edited copy is. It is null if that
  // fails.
  Executor* plain_copy();

 private:
  Outline outline_;
  Compiler& compiler_;
  bool shrinks_arrays_;
  Sites sites_;
  std::vector<Edit> edits_;
  std::vector<bool> was_offered_;
  std::deque<Board> boards_;
  std::unique_ptr<Compiler> plain_compiler_;
  std::unique_ptr<Executor> plain_copy_;
};

}  // namespace cirno
