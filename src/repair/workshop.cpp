#include "repair/workshop.h"

#include "repair/proposals.h"

namespace cirno {

Workshop::Workshop(Outline outline, Compiler& compiler, const Vocabulary& vocabulary)
    : outline_(std::move(outline)),
      compiler_(compiler),
      shrinks_arrays_(vocabulary.arrays_may_shrink),
      sites_(outline_),
      edits_(propose_edits(outline_, vocabulary)),
      was_offered_(edits_.size()) {}

void Workshop::build_board(std::vector<std::size_t> edits) {
  std::erase_if(edits, [&](std::size_t edit) { return was_offered_[edit]; });
  if (edits.empty()) return;
  for (const std::size_t edit : edits) was_offered_[edit] = true;
  Switchboard switchboard(outline_, sites_, edits_, edits, shrinks_arrays_);
  std::unique_ptr<Executor> program = switchboard.build(compiler_);
  boards_.push_back({std::move(switchboard), std::move(program)});
}

std::optional<Shortfall> Workshop::shortfall() const {
  for (auto board = boards_.rbegin(); board != boards_.rend(); ++board) {
    if (board->switchboard.shortfall()) return board->switchboard.shortfall();
  }
  for (const Node& node : outline_.nodes) {
    if (node.kind == Node::Kind::Binary && node.span.size() > kLongestExpression)
      return Shortfall::long_expression(outline_.tokens[node.span.begin].line);
  }
  return std::nullopt;
}

Executor* Workshop::plain_copy() {
  if (!plain_compiler_) {
    plain_compiler_ = compiler_.for_source(std::string(outline_.tokens.bytes), false);
    plain_copy_ = plain_compiler_->build().program;
  }
  return plain_copy_.get();
}

}  // namespace cirno
