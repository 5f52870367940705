// The lexer splits a source into tokens. It knows C and C++, and enough of Python to tell code from
// comments and strings.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/index.h"

namespace cirno {

struct Token {
  enum class Kind : std::uint8_t { Name, Number, Character, String, Mark, End };

  Kind kind = Kind::End;  // a quote that is never closed is an End too
  std::string_view text{};
  std::size_t offset = 0;
  std::size_t line = 0;
  std::size_t partner = kNone;  // of a bracket

  std::size_t end_offset() const { return offset + text.size(); }
  bool is_literal() const {
    return kind == Kind::Number || kind == Kind::Character || kind == Kind::String ||
           text == "true" || text == "false";
  }
};

class Lexer {
 public:
  explicit Lexer(std::string_view bytes, bool is_python = false);

  bool at_end() const { return at_ >= bytes_.size(); }
  // A line is one as the preprocessor sees it: a backslash or a comment can carry it on.
  std::vector<Token> next_line();

 private:
  std::string_view rest() const { return bytes_.substr(at_); }
  void advance(std::size_t length);
  std::size_t blank_length() const;
  std::pair<Token::Kind, std::size_t> token_ahead() const;

  std::string_view bytes_;
  bool is_python_;
  std::size_t at_;
  std::size_t line_ = 1;
};

bool is_in_name(char c);

// Appends so that two tokens do not run together into one.
void append_code(std::string& code, std::string_view more);

}  // namespace cirno
