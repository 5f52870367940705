#pragma once

#include <span>
#include <string>

#include "base/message.h"
#include "base/ranges.h"

namespace cirno {

// A term is an id that a table of faults may print, with words that a class can read.
struct Term {
  std::string id;
  Message name;       // a few words
  Message meaning{};  // empty where a lesson explains it
};

// Returns null for an unknown id.
inline const Term* find_term(std::span<const Term> terms, std::string_view id) {
  return first_where(terms, [&](const Term& term) { return term.id == id; });
}

// Returns the label with its short name, as "turn-late (TURN acts too late)".
inline Message with_short_name(const std::string& label, std::span<const Term> terms) {
  const Term* const term = find_term(terms, label);
  return term == nullptr ? Message(label, label) : tr("{} ({})", "{}（{}）", label, term->name);
}

}  // namespace cirno
