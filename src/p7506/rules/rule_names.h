#pragma once

#include <string_view>

#include "base/message.h"
#include "p7506/rules/clause.h"
#include "p7506/rules/rules.h"

namespace cirno {

// The id is public: commands print it, and JSON carries it.
std::string_view id(Clause clause);

// Spells an order as "C, A, B, D, E".
Message spelled(const LetterOrder& order);
Message spelled(const EscapeOrder& order);

}  // namespace cirno
