#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/printable.h"
#include "base/sheet.h"

namespace cirno {

struct TextStyle {
  Language language = Language::English;
  bool colour = false;
  // It turns a program's text from the user's older encoding, such as GBK, into UTF-8.
  std::function<std::string(std::string_view)> decode{};
};

// Lays a sheet out for a terminal of the usual width.
std::string terminal_text(const Sheet& sheet, const TextStyle& style);

}  // namespace cirno
