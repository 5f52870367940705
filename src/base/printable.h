// Other people's bytes, and Cirno's own sentences, made fit for a terminal or JSON.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cirno {

inline constexpr std::size_t kScreenWidth = 80;
inline constexpr std::string_view kIndent = "    ";

// Well-formed UTF-8: stray bytes become \xNN, and the rest is kept.
std::string well_formed(std::string_view bytes);

// As well_formed, and control and invisible characters are spelled out too.
std::string printable(std::string_view bytes);

// As printable, cut with "..." past that many columns.
std::string excerpt(std::string_view bytes, std::size_t columns = 40);

// On a terminal, where a Chinese character takes two.
std::size_t columns_of(std::string_view text);

std::string padded(std::string_view text, std::size_t columns);

// Lines that fit the screen: the first starts with `lead`, the others with as many spaces.
std::string wrapped(std::string_view text, std::string_view lead = "");

}  // namespace cirno
