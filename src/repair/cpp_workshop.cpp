#include "repair/cpp_workshop.h"

#include "repair/board_relay.h"
#include "repair/proposals.h"
#include "repair/suspicion.h"
#include "repair/switchboard.h"

namespace cirno {

CppWorkshop::CppWorkshop(Outline outline, const ProgramFacts& facts, Compiler& compiler,
                         const Vocabulary& vocabulary)
    : Workshop(outline.tokens.bytes, compiler),
      uses_files_(!facts.file_io.empty()),
      outline_(std::move(outline)),
      vocabulary_(vocabulary),
      sites_(outline_),
      edits_(propose_edits(outline_, vocabulary)) {}

std::vector<Workshop::Offer> CppWorkshop::offers(const Symptom& symptom,
                                                 std::span<const CompilerWarning> warnings) const {
  const Suspicion suspicion(outline_, symptom, warnings, vocabulary_);
  std::vector<Offer> offers;
  offers.reserve(edits_.size());
  for (const Edit& edit : edits_) {
    const Cost cost = suspicion.cost_of(edit);
    offers.push_back({cost, cost + kTypical <= edit.cost});
  }
  return offers;
}

Patch CppWorkshop::patch_of(std::size_t edit) const {
  return cirno::patch_of(edits_[edit], outline_.tokens);
}

std::vector<Workshop::Spot> CppWorkshop::spots_of(std::size_t number) const {
  const Tokens& tokens = outline_.tokens;
  const Edit& edit = edits_[number];
  std::vector<Spot> spots;
  for (const Splice& splice : edit.splices) {
    const std::size_t next = splice.span.begin;
    if (edit.kind == Edit::Kind::Size) {
      spots.push_back({line_of(splice, tokens), Evidence::LargerSizeMends});
      for (const Variable* array : arrays_sized_by(outline_, splice.span))
        spots.push_back({tokens[array->name].line, Evidence::DeclaresArray});
    } else if (!splice.span.empty()) {
      spots.push_back({line_of(splice, tokens)});
    } else if (edit.kind != Edit::Kind::Move) {  // a move is shown where it is from
      // A line with only a brace tells her nothing.
      const bool follows_brace = tokens.is_any(next - 1, {"{", "}"}) && !tokens.is(next, "}") &&
                                 tokens[next - 2].line != tokens[next - 1].line &&
                                 tokens[next].line != tokens[next - 1].line;
      if (!follows_brace) spots.push_back({line_of(splice, tokens), Evidence::AdditionMends});
      spots.push_back({tokens[next].line, Evidence::AdditionBefore});
    }
  }
  return spots;
}

bool CppWorkshop::can_switch(std::size_t edit) const {
  return !sites_.switching(edits_[edit], "").alternatives.empty();
}

std::size_t CppWorkshop::line_of_site(std::size_t site) const {
  const std::vector<Site>& all = sites_.list();
  return site < all.size() && all[site].is_watched ? outline_.tokens[all[site].span.begin].line : 0;
}

std::optional<Shortfall> CppWorkshop::shortfall() const {
  if (auto of_boards = Workshop::shortfall()) return of_boards;
  for (const Node& node : outline_.nodes) {
    if (node.kind == Node::Kind::Binary && node.span.size() > kLongestExpression)
      return Shortfall::long_expression(outline_.tokens[node.span.begin].line);
  }
  return std::nullopt;
}

Board CppWorkshop::board_with(std::span<const std::size_t> edits) {
  Board board =
      Switchboard(outline_, sites_, edits_, edits, vocabulary_.arrays_may_shrink).build(compiler());
  if (board.program && !uses_files_)
    board.program = std::make_unique<BoardRelay>(std::move(board.program));
  return board;
}

}  // namespace cirno
