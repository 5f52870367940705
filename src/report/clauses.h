// The clauses in words. Numbers and orders in them come from the rules.
#pragma once

#include <string>
#include <string_view>

#include "core/clause.h"
#include "core/rules.h"
#include "text/message.h"

namespace cirno {

std::string_view id(Clause clause);
Message statement(Clause clause);

// "C, A, B, D, E"
Message spelled(const LetterOrder& order);
Message spelled(const EscapeOrder& order);

// All cards and clauses, laid out for a terminal.
std::string rules_text(Language language);

}  // namespace cirno
