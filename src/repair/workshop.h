#pragma once

#include <deque>
#include <span>
#include <variant>

#include "judge/compiler.h"
#include "repair/board.h"
#include "repair/lead.h"
#include "repair/patch.h"
#include "repair/symptom.h"
#include "repair/vocabulary.h"
#include "source/compiler_messages.h"

namespace cirno {

// A workshop holds a source taken apart, its edits, and the boards that hold them. It is all that
// the search knows of a language. Edits are known by their numbers, and all faults share them.
class Workshop {
 public:
  // An offer says how likely an edit is to mend one fault.
  struct Offer {
    Cost cost;
    bool is_suspected = false;  // a warning or the fault's name asks for just this edit
  };
  // A spot is a line that an edit points to.
  struct Spot {
    std::size_t line;
    Evidence evidence = Evidence::ChangeMends;
  };

  // `bytes` are her source or an edited copy of it. They and the compiler must outlive this.
  Workshop(std::string_view bytes, Compiler& compiler) : bytes_(bytes), compiler_(compiler) {}
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;
  virtual ~Workshop() = default;

  // Returns one for each edit.
  virtual std::vector<Offer> offers(const Symptom& symptom,
                                    std::span<const CompilerWarning> warnings) const = 0;
  virtual Edit::Kind kind_of(std::size_t edit) const = 0;
  virtual Patch patch_of(std::size_t edit) const = 0;
  // The line that it changes comes first.
  virtual std::vector<Spot> spots_of(std::size_t edit) const = 0;
  // An edit that cannot be switched needs a build of its own.
  virtual bool can_switch(std::size_t edit) const = 0;
  // Returns 0 for a site that does not stand for a statement or a test.
  virtual std::size_t line_of_site(std::size_t site) const = 0;
  // Says which edits are missing from the boards so far, though they might have worked.
  virtual std::optional<Shortfall> shortfall() const;

  std::string_view bytes() const { return bytes_; }
  // Puts those of the edits that no board was built with yet on a new one.
  void build_board(std::vector<std::size_t> edits);
  std::deque<Board>& boards() { return boards_; }
  // Returns the source with that edit alone, or with none, built as the judge would and confined.
  // It is null if that fails.
  Executor* copy_with(std::size_t edit);
  Executor* plain_copy() { return copy_with(kNone); }

 protected:
  // The likeliest edit comes first.
  virtual Board board_with(std::span<const std::size_t> edits) = 0;
  Compiler& compiler() const { return compiler_; }

 private:
  struct Copy {
    std::unique_ptr<Compiler> compiler;
    std::unique_ptr<Executor> program;
  };

  std::string_view bytes_;

  Compiler& compiler_;
  std::set<std::size_t> offered_;
  std::deque<Board> boards_;
  std::map<std::size_t, Copy> copies_;
};

// Chooses the workshop by the program's language, or says why there is none. It may throw
// CannotConfine.
std::variant<std::unique_ptr<Workshop>, Shortfall> workshop_for(const ProgramFacts& facts,
                                                                std::string_view bytes,
                                                                Compiler& compiler,
                                                                const Vocabulary& vocabulary);

}  // namespace cirno
