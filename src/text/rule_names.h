#pragma once

#include <string_view>

#include "core/clause.h"
#include "core/rules.h"
#include "text/message.h"

namespace cirno {

// Public: commands print it, and JSON carries it.
std::string_view id(Clause clause);

// "C, A, B, D, E"
Message spelled(const LetterOrder& order);
Message spelled(const EscapeOrder& order);

}  // namespace cirno
