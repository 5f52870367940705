#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/steadiness.h"
#include "repair/edit.h"
#include "source/sanitizer_report.h"

namespace cirno {

// Checks hold what Cirno saw when it ran a failing case again, whatever the problem.
struct Checks {
  Steadiness steadiness = Steadiness::Steady;
  std::optional<SanitizerFinding> sanitizer{};
  bool lacks_return = false;  // as the sanitizers say, or without them the compiler

  bool is_steady() const { return steadiness == Steadiness::Steady; }
};

// Clues hold what a problem knows of a fault that helps to mend it. Any of them may be missing.
struct Clues {
  bool is_named = false;
  // Edits of these kinds are tried sooner.
  std::map<Edit::Kind, Cost> discounts{};
  // So is a reset close to where the vocabulary's restart word is printed.
  Cost discount_at_restart = 0;
  // Says whether the failing case may overrun an array of that size.
  std::function<bool(double size, bool is_text)> outgrows{};
  // Mends the wording of an output, where that is the matter of another fault.
  std::function<std::string(std::string_view output)> reworded{};
  // Makes up to `count` fresh cases that should show this fault, and no other before it.
  std::function<std::vector<Case>(std::size_t count, std::uint64_t seed)> cases_showing{};
  // Says whether a failure is a sign of this fault.
  std::function<bool(const Case&, const Trial&)> shows{};
};

// A symptom is one fault, as the search for its line sees it.
struct Symptom {
  Failure failure;
  Checks checks{};
  Clues clues{};
  std::vector<Case> more_cases{};  // that should show it too
  bool is_understood = false;      // it has a name, a size or a sanitizer's finding
};

}  // namespace cirno
