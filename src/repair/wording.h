#pragma once

#include <string>
#include <vector>

#include "repair/edit.h"
#include "repair/vocabulary.h"

namespace cirno {

std::string_view without_last_blanks(std::string_view text);

// Splits text into numbers, words, escapes and single marks.
std::vector<std::string_view> pieces_of(std::string_view text);
bool is_numeral(std::string_view piece);
std::size_t decimals_of(std::string_view numeral);

// Returns the length of the printf or scanf conversion that starts the text, or 0.
std::size_t conversion_length(std::string_view text);

struct Rewording {
  std::string text;
  Cost cost;
};

// Lists what the text of a string may have been meant to be, in any language that has backslash
// escapes and printf's conversions. Both are written as in the source, without the quotes. A
// rewording holds no bare quote of either kind that the text lacks.
std::vector<Rewording> rewordings(std::string_view text, const Vocabulary& vocabulary);

}  // namespace cirno
