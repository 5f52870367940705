// What is known of a fault makes some edits likelier: direction-kept asks for a reset where a round
// starts, and a warning for an edit on its line.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "judge/trial.h"
#include "p7506/diagnose/size.h"
#include "repair/edit.h"
#include "source/compiler_messages.h"
#include "source/outline.h"
#include "source/sanitizer_report.h"

namespace cirno {

struct Symptom {
  Failure failure;
  std::optional<Clause> clause{};  // of its misreading, or else of its wrong line
  std::string_view misreading{};
  std::optional<SizeKind> size{};
  std::optional<SanitizerFinding> sanitizer{};
  std::vector<Game> more_games{};  // that should show it too
  bool lacks_return = false;
  bool is_steady = true;
};

class Suspicion {
 public:
  Suspicion(const Outline& outline, const Symptom& symptom,
            std::span<const CompilerWarning> warnings);

  Cost cost_of(const Edit& edit) const;

  // Of the arrays that an edit makes larger, the one most likely to be too small.
  const Variable* array_of(const Edit& edit) const { return overrun(edit).second; }

 private:
  Cost discount_for_kind(const Edit& edit) const;
  Cost discount_for_warnings(const Edit& edit) const;
  std::pair<Cost, const Variable*> overrun(const Edit& edit) const;
  bool is_named_on(std::size_t line, std::string_view name) const;

  const Outline& outline_;
  const Symptom& symptom_;
  std::span<const CompilerWarning> warnings_;
  std::vector<std::size_t> round_headers_;  // tokens that print one
  std::set<std::size_t> pasted_lines_;      // each is the same as the one before it
};

// The first line that it changes; for a new statement, the line before.
std::size_t line_of(const Splice& splice, const Tokens& tokens);

}  // namespace cirno
