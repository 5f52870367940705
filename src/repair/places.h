#pragma once

#include <string>
#include <vector>

#include "repair/proposals.h"

namespace cirno {

// A place is where a statement can go: between two of a block, or after the one that an if or a
// loop governs.
struct Place {
  std::size_t token;  // that it comes before
  const Statement* governed = nullptr;
  std::size_t around = kNone;  // the statement that it is a child of

  // Returns a token at which names mean what they would mean here.
  std::size_t scope() const { return token - (governed != nullptr ? 1 : 0); }
};

// They are in the order of the source.
std::vector<Place> places_in(const Outline& outline);

std::vector<Splice> insertion(const Proposals& to, const Place& place, const std::string& code);
void insert(Proposals& to, const Place& place, Edit::Kind kind, Cost cost, const std::string& code);

}  // namespace cirno
