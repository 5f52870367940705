// The clauses in words. Numbers and orders in them come from the rules.
#pragma once

#include <string>

#include "core/clause.h"
#include "text/message.h"

namespace cirno {

Message statement(Clause clause);

// All cards and clauses, laid out for a terminal.
std::string rules_text(Language language);

}  // namespace cirno
