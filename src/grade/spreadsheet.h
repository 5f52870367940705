#pragma once

#include <string>

namespace cirno {

// Returns one line of text as a cell of a CSV file that Excel, WPS and LibreOffice leave alone.
// What starts like a formula gets a ' before it, and what looks like a value, such as 007, becomes
// ="007".
std::string text_cell(const std::string& text);

}  // namespace cirno
