// Cirno knows only enough of types to propose edits that will compile.
#pragma once

#include "source/outline.h"

namespace cirno {

// Returns the type that these words name, with the source's own macros looked through.
Type type_named(const Tokens& tokens, Span words);

// Its children have their types already.
Type type_of(const Outline& outline, const Node& node);

// Returns the type of the variable in a loop over the range.
Type item_of(const Type& range);

// A container is a vector, a string or the like, which has clear().
bool is_container(const Type& type);

}  // namespace cirno
