// A small change to a source: the undoing of a slip that people make.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "source/tokens.h"

namespace cirno {

// With an empty span, `text` is a statement that goes before that token.
struct Splice {
  Span span;
  std::string text;
};

// How unusual the slip is. Edits are tried from the lowest, and of two that pass the lower wins.
using Cost = int;
inline constexpr Cost kTypical = 10;
inline constexpr Cost kCommon = 20;
inline constexpr Cost kOccasional = 30;
inline constexpr Cost kRare = 45;
inline constexpr Cost kFarFetched = 60;

struct Edit {
  enum class Kind : std::uint8_t {
    Operator,
    Halving,
    Constant,
    StartValue,  // of a search for the best
    Order,
    Text,
    Name,
    Condition,
    Reset,
    Addition,
    Removal,
    Move,
    Declaration,
    Initializer,
    Return,
    Size
  };

  Kind kind;
  Cost cost;
  std::vector<Splice> splices;
};

}  // namespace cirno
