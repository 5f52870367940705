#pragma once

#include <string>
#include <vector>

#include "repair/edit.h"
#include "repair/vocabulary.h"

namespace cirno {

struct Rewording {
  std::string text;
  Cost cost;
};

// Lists what the text of a string may have been meant to be, in any language that has backslash
// escapes and printf's conversions. Both are written as in the source, without the quotes. A
// rewording holds no bare quote of either kind that the text lacks.
std::vector<Rewording> rewordings(std::string_view text, const Vocabulary& vocabulary);

}  // namespace cirno
