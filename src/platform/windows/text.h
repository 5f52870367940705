// These functions convert between Cirno's UTF-8, the system's UTF-16, and the code pages of other
// programs.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cirno::platform {

// Malformed text becomes U+FFFD.
std::wstring widen(std::string_view utf8);
std::string narrow(std::wstring_view wide);

// Quotes a word for the C runtime's parser, where backslashes are special only before a quote.
std::string quoted_argument(std::string_view word);

// Returns nothing unless the code page has every character.
std::optional<std::string> encode(std::string_view utf8, unsigned code_page);

}  // namespace cirno::platform
