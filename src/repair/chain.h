#pragma once

#include <vector>

#include "repair/search.h"

namespace cirno {

// A chain is a series of edits, each made in the copy that those before it gave.
struct Chain {
  Patch patch{};                     // of her source
  std::vector<std::size_t> lines{};  // of her source, the first edit's first
  double share_left = 1;             // of the distance from the answers; 0 once all cases pass
  Cost cost = 0;
  Failure failure{};
};

struct ChainSearch {
  std::vector<Chain> first_steps{};       // the best first
  std::optional<Chain> whole{};           // after which every case passes
  Edit::Kind kind = Edit::Kind::Several;  // of the whole, unless it ends in a special case
  std::size_t edits_tried = 0;
  std::size_t links_tried = 0;
  bool has_untried_steps = false;
};

// Seeks a chain for the only fault of a program, which `search` found no one edit for. It follows
// the most promising steps first, as far as the allowance goes.
ChainSearch search_chains(Search& search, const Workshop& workshop, const Symptom& symptom,
                          const LocatorSetting& setting);

}  // namespace cirno
