#include "repair/workshop.h"

#include "repair/cpp_workshop.h"
#include "repair/python_workshop.h"

namespace cirno {

void Workshop::build_board(std::vector<std::size_t> edits) {
  std::erase_if(edits, [&](std::size_t edit) { return !offered_.insert(edit).second; });
  if (edits.empty()) return;
  boards_.push_back(board_with(edits));
}

std::optional<Shortfall> Workshop::shortfall() const {
  for (auto board = boards_.rbegin(); board != boards_.rend(); ++board) {
    if (board->shortfall) return board->shortfall;
  }
  return std::nullopt;
}

Executor* Workshop::copy_with(std::size_t edit) {
  Copy& copy = copies_[edit];
  if (!copy.compiler) {
    copy.compiler =
        compiler_.for_source(patched(bytes_, edit == kNone ? Patch() : patch_of(edit)), false);
    copy.program = copy.compiler->build().program;
  }
  return copy.program.get();
}

std::variant<std::unique_ptr<Workshop>, Shortfall> workshop_for(const ProgramFacts& facts,
                                                                std::string_view bytes,
                                                                Compiler& compiler,
                                                                const Vocabulary& vocabulary) {
  if (facts.kind == ProgramKind::Executable)
    return Shortfall{"no-source", tr("Cirno was given no source", "没有源代码")};
  if (facts.kind == ProgramKind::Python) {
    auto workshop = std::make_unique<PythonWorkshop>(bytes, facts, compiler);
    if (std::optional<Shortfall> why = workshop->list_edits(vocabulary)) return *why;
    return workshop;
  }
  std::variant<Outline, Shortfall> outline = outline_of(bytes);
  if (const Shortfall* why = std::get_if<Shortfall>(&outline)) return *why;
  return std::make_unique<CppWorkshop>(std::get<Outline>(std::move(outline)), facts, compiler,
                                       vocabulary);
}

}  // namespace cirno
