// Text for a terminal, put together paragraph by paragraph.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/printable.h"
#include "report/sheet.h"

namespace cirno {

struct TextStyle {
  Language language = Language::English;
  bool colour = false;
  // Turns a program's text from the user's older encoding, such as GBK, into UTF-8.
  std::function<std::string(std::string_view)> decode{};
};

class TerminalText final : public Sheet {
 public:
  explicit TerminalText(const TextStyle& style) : style_(style) {}

  const TextStyle& style() const { return style_; }
  Language language() const { return style_.language; }

  void say_as(Role role, const Message& message) override;
  void gap() override;
  void quote(std::string_view text, std::size_t most_lines) override;
  void source(const SourceLine& line) override;
  void game(const Game& game) override;
  void clause(Clause clause, const Message& words) override;
  void hand(const Move& move) override;
  void wrong_line(const WrongLine& wrong) override;
  void logs(const Game& game, std::string_view output, const WrongLine& wrong) override;
  void coverage(const Coverage& coverage, const Subtask& subtask) override;

  // Only the right line and the wrong one.
  void line_pair(const WrongLine& wrong);
  // As it is, with its own line ends.
  void add(std::string_view text) { text_ += text; }

  // One line of someone else's text, safe to print.
  std::string quoted(std::string_view bytes, std::size_t columns) const {
    return excerpt(style_.decode ? style_.decode(bytes) : bytes, columns);
  }

  std::string take() && {
    while (text_.ends_with("\n\n")) text_.pop_back();
    return std::move(text_);
  }

 private:
  void row(Phrase label, const std::optional<std::string>& line, Phrase missing);

  const TextStyle& style_;
  std::string text_;
};

}  // namespace cirno
