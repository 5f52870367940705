// These functions make other people's bytes, and Cirno's own sentences, fit for a terminal or JSON.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cirno {

inline constexpr std::size_t kScreenWidth = 80;
inline constexpr std::string_view kIndent = "    ";

// Returns well-formed UTF-8: stray bytes become \xNN, and the rest is kept.
std::string well_formed(std::string_view bytes);

// Does the same, and also spells out control and invisible characters.
std::string printable(std::string_view bytes);

// Makes the bytes printable, and cuts them with "..." past that many columns.
std::string excerpt(std::string_view bytes, std::size_t columns = 40);

// Counts the columns on a terminal, where a Chinese character takes two.
std::size_t columns_of(std::string_view text);

std::string padded(std::string_view text, std::size_t columns);

// Returns lines that fit the screen: the first starts with `lead`, the others with as many spaces.
std::string wrapped(std::string_view text, std::string_view lead = "");

}  // namespace cirno
