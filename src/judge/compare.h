// This code compares output as Luogu does: spaces, CR and NUL at the end of a line, and blank lines
// at the end of the output, do not count.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/lines.h"
#include "base/sheet.h"

namespace cirno {

// Returns the number of the first line that differs, from 1.
std::optional<std::size_t> first_difference(std::string_view expected, std::string_view actual);

// Returns the difference at that line, with the right lines from line `first` on. Long lines are
// cut to the part where they start to differ.
part::Difference difference_at(std::size_t line, std::size_t first, std::string_view expected,
                               std::string_view actual);

// Removes blanks, invisible characters, letter case and punctuation, be it ASCII or Chinese. A
// minus stays.
std::string without_layout(std::string_view text);

// Says whether without_layout(text) starts with `plain`. Takes as much off `text` as it had to look
// at, and copies nothing.
bool take_without_layout(std::string_view& text, std::string_view plain);

// Takes the layout off the start.
void skip_layout(std::string_view& text);

}  // namespace cirno
