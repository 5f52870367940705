#pragma once

#include <optional>

#include "base/ranges.h"
#include "base/sheet.h"

namespace cirno {

// A hint is advice on a fault that has no name. Each follows from something that was seen.
struct Hint {
  // The bearing says what the hint means for the rest of the search.
  enum class Bearing : std::uint8_t {
    None,
    Guess,         // a confirmed name takes its place
    StandsAlone,   // the fault has nothing to do with the program's other faults
    HidesOthers,   // no output tells anything until this is mended
    WrongInput,    // the program never saw the case, so no edit could be tested either
    OtherProblem,  // the same, and nothing more is to be found
    JudgeRefuses   // the source compiles here, but not on the judge
  };

  std::string_view id;  // public: JSON carries it
  Message text;
  std::optional<SourceLine> where{};
  Bearing bearing = Bearing::None;
};

inline bool any_bears(const std::vector<Hint>& hints, std::initializer_list<Hint::Bearing> any) {
  return any_of(hints, [&](const Hint& hint) { return has_item(any, hint.bearing); });
}

inline bool says_input_is_unused(const std::vector<Hint>& hints) {
  return any_bears(hints, {Hint::Bearing::WrongInput, Hint::Bearing::OtherProblem});
}

}  // namespace cirno
