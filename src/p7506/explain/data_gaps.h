#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "base/sheet.h"
#include "judge/trial.h"
#include "p7506/rules/promises.h"

namespace cirno {

// Gaps are the faults that a set of games cannot show, so that a program with one gets full marks.
struct DataGaps {
  Sheet text;
  // The ids under "misreadings", "partly_shown", "situations", "sizes" and "unchecked".
  std::map<std::string, std::vector<std::string>> ids;
};

// Each source gives a valid game.
DataGaps gaps_in(std::span<const CaseSource> games, const Subtask& subtask);

}  // namespace cirno
