// This code looks at a user's source as text.
#pragma once

#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/sheet.h"
#include "judge/compiler.h"

namespace cirno {

SourceLine source_line(std::string_view source, std::size_t number);

// Returns the source line for line, without comments and without what is between quotes.
std::string code_only(std::string_view source, ProgramKind kind);

struct Quote {
  std::size_t begin = 0;  // with its marks
  std::size_t end = 0;
  std::string_view text{};  // without them, as it is written
};

// Returns the strings and characters that are not in comments.
std::vector<Quote> quotes_in(std::string_view source, ProgramKind kind);

// Returns the files that its #include or import lines may mean, each from a folder that is
// searched.
std::vector<std::string> files_included_by(std::string_view source, ProgramKind kind);

// Returns the line that opens the innermost block around that one, unless that is the whole of
// main. `code` is without comments and strings.
std::optional<std::size_t> block_around(std::string_view code, ProgramKind kind, std::size_t line);

// Looks for a whole word, and not a part of a longer name.
bool has_word(std::string_view text, std::initializer_list<std::string_view> words);

// Returns the number of the first line that `bool test(std::string_view)` accepts.
std::optional<std::size_t> find_line(std::string_view text,
                                     const std::function<bool(std::string_view)>& test);

// Says whether code, or a program's table of symbols, names a way to read the clock.
bool names_the_clock(std::string_view text);

// Only for some names does it matter what #if leaves out, and asking takes a while.
bool is_worth_preprocessing(std::string_view code);

// Returns the user's file, line for line, from all that the preprocessor printed.
std::string own_lines_in(std::string_view preprocessed);

}  // namespace cirno
