// What is known of a fault makes some edits likelier: a warning asks for an edit on its line, and a
// known mistake for an edit of some kind.
#pragma once

#include <set>
#include <vector>

#include "base/strings.h"
#include "repair/symptom.h"
#include "repair/vocabulary.h"
#include "source/compiler_messages.h"
#include "source/outline.h"

namespace cirno {

class Suspicion {
 public:
  Suspicion(const Outline& outline, const Symptom& symptom,
            std::span<const CompilerWarning> warnings, const Vocabulary& vocabulary);

  Cost cost_of(const Edit& edit) const;

 private:
  Cost discount_for_kind(const Edit& edit, std::size_t line) const;
  Cost discount_for_warnings(const Edit& edit, std::size_t line) const;
  Cost cost_of_size(const Edit& edit) const;
  bool overflows_a_number() const { return contains(finding_, "integer overflow"); }
  bool widens_blamed_line(const Edit& edit) const;
  bool is_named_on(std::size_t line, std::size_t name) const;

  const Outline& outline_;
  const Symptom& symptom_;
  std::span<const CompilerWarning> warnings_;
  std::string_view finding_;                // of the sanitizers, if any
  std::size_t blamed_line_ = kNone;         // by them
  std::vector<std::size_t> restart_lines_;  // that print the restart word
  std::set<std::size_t> pasted_lines_;      // each is the same as the one before it
};

// This holds for an edit in any language. `restart_lines` print the vocabulary's restart word.
Cost discount_for_clues(const Clues& clues, Edit::Kind kind, std::size_t line,
                        std::span<const std::size_t> restart_lines);

// Lists the arrays that have this as a dimension, or a name that this defines.
std::vector<const Variable*> arrays_sized_by(const Outline& outline, Span size);

// Returns the first line that it changes; for a new statement, the line before.
std::size_t line_of(const Splice& splice, const Tokens& tokens);

}  // namespace cirno
