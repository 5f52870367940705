#include "repair/workshop.h"

#include "repair/proposals.h"

namespace cirno {

Workshop::Workshop(Outline outline, Compiler& compiler)
    : outline_(std::move(outline)),
      compiler_(compiler),
      guarded_(outline_),
      sites_(outline_, guarded_),
      edits_(propose_edits(outline_, guarded_)),
      was_offered_(edits_.size()) {}

void Workshop::build_board(std::vector<std::size_t> edits) {
  std::erase_if(edits, [&](std::size_t edit) { return was_offered_[edit]; });
  if (edits.empty()) return;
  for (const std::size_t edit : edits) was_offered_[edit] = true;
  Switchboard switchboard(outline_, guarded_, sites_, edits_, edits);
  std::unique_ptr<Executor> program = switchboard.build(compiler_);
  boards_.push_back({std::move(switchboard), std::move(program)});
}

}  // namespace cirno
