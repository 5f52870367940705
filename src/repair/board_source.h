// This code writes the source of a switchboard: her code, with each edit as an alternative at its
// sites.
#pragma once

#include <map>
#include <set>

#include "repair/sites.h"

namespace cirno {

// The compiler's messages call the written source by this name.
inline constexpr std::string_view kBoardFileName = "cirno-edits";

struct BoardPlan {
  std::map<std::size_t, Sites::Switching> edits{};  // by their numbers
  std::set<std::size_t> closed_sites{};             // her code stays as it is there
  bool shrinks_arrays = false;
};

struct BoardSource {
  // An origin says what a line of the text is there for.
  struct Origin {
    std::size_t edit = kNone;
    std::size_t site = kNone;
    std::size_t source_line = 0;
  };

  std::string text;
  std::vector<Origin> origins;  // by line, from 1
};

BoardSource board_source(const Outline& outline, const Sites& sites, const BoardPlan& plan);

}  // namespace cirno
