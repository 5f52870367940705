// A switchboard builds the board of a C or C++ source, and leaves out what the compiler refuses.
#pragma once

#include <functional>
#include <memory>
#include <span>

#include "judge/compiler.h"
#include "repair/board.h"
#include "repair/board_source.h"

namespace cirno {

class Switchboard {
 public:
  // `chosen` are numbers in `edits`, the likeliest first.
  Switchboard(const Outline& outline, const Sites& sites, std::span<const Edit> edits,
              std::span<const std::size_t> chosen, bool shrinks_arrays);

  // An edit that the compiler refuses costs itself, or at worst the other edits of its function.
  // The board has no program if even her plain source does not compile here.
  Board build(Compiler& compiler) &&;

 private:
  std::unique_ptr<Executor> build_program(Compiler& compiler);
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
