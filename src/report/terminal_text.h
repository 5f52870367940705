// Text for a terminal, put together paragraph by paragraph.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "judge/compare.h"
#include "text/message.h"
#include "text/printable.h"

namespace cirno {

struct TextStyle {
  Language language = Language::English;
  bool colour = false;
  // Turns a program's text from the user's older encoding, such as GBK, into UTF-8.
  std::function<std::string(std::string_view)> decode{};
};

class TerminalText {
 public:
  explicit TerminalText(const TextStyle& style) : style_(style) {}

  const TextStyle& style() const { return style_; }
  Language language() const { return style_.language; }

  void say(const Message& message, std::string_view lead = "") {
    text_ += wrapped(message.in(language()), lead);
  }
  // As it is, with its own line ends.
  void add(std::string_view text) { text_ += text; }
  // One empty line, however often it is asked for.
  void gap() {
    if (!text_.ends_with("\n\n")) text_ += '\n';
  }

  // One line of someone else's text, safe to print.
  std::string quoted(std::string_view bytes, std::size_t columns) const {
    return excerpt(style_.decode ? style_.decode(bytes) : bytes, columns);
  }

  // Its first lines, indented.
  void quote(std::string_view text, std::size_t most_lines) {
    constexpr std::size_t kWidestQuote = 160;
    LineReader lines(text);
    for (std::size_t count = 0; const auto line = lines.next(); ++count) {
      add(formatted("{}{}\n", kIndent, count == most_lines ? "..." : quoted(*line, kWidestQuote)));
      if (count == most_lines) return;
    }
  }

  std::string take() && {
    while (text_.ends_with("\n\n")) text_.pop_back();
    return std::move(text_);
  }

 private:
  const TextStyle& style_;
  std::string text_;
};

}  // namespace cirno
