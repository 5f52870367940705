#pragma once

#include <string_view>

#include "base/message.h"
#include "base/printable.h"
#include "base/strings.h"
#include "judge/compare.h"

namespace cirno {

// Quotes the line that best says why a build of Cirno's own failed.
inline Message first_complaint_in(std::string_view messages) {
  constexpr std::size_t kColumns = 160;
  std::string_view best = messages.substr(0, messages.find('\n'));
  LineReader lines(messages);
  while (const auto line = lines.next()) {
    const std::size_t start = std::min(line->find("error: "), line->find("undefined "));
    if (start == std::string_view::npos) continue;
    best = line->substr(start);
    break;
  }
  if (best.empty()) return tr("the compiler gave no reason", "编译器没有给出原因");
  return tr("the compiler says \"{}\"", "编译器报告「{}」", excerpt(best, kColumns));
}

}  // namespace cirno
