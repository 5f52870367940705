#include "source/lexer.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/strings.h"

namespace cirno {
namespace {

std::size_t mark_length(std::string_view text) {
  if (starts_with_any(text, {"<<=", ">>=", "...", "<=>", "->*"})) return 3;
  return starts_with_any(text, {"<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=",
                                "-=", "*=", "/=", "%=", "&=", "|=", "^=", "->", "::", "##"})
             ? 2
             : 1;
}

// A joint is a backslash that carries a line on to the next.
std::size_t joint_length(std::string_view text) {
  const std::size_t end = text.find_first_not_of(" \t\r", 1);
  return text.starts_with('\\') && end != text.npos && text[end] == '\n' ? end + 1 : 0;
}

}  // namespace

bool is_in_name(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '$' || (c & 0x80) != 0;
}

Lexer::Lexer(std::string_view bytes, bool is_python)
    : bytes_(bytes), is_python_(is_python), at_(bytes.size() - without_bom(bytes).size()) {}

std::vector<Token> Lexer::next_line() {
  std::vector<Token> line;
  while (!at_end() && bytes_[at_] != '\n') {
    if (const std::size_t blank = blank_length(); blank > 0) {
      advance(blank);
      continue;
    }
    const auto [kind, length] = token_ahead();
    line.push_back({kind, rest().substr(0, length), at_, line_});
    advance(length);
  }
  if (!at_end()) advance(1);
  return line;
}

void Lexer::advance(std::size_t length) {
  const std::string_view passed = rest().substr(0, length);
  line_ += std::count(passed.begin(), passed.end(), '\n');
  at_ += passed.size();
}

std::size_t Lexer::blank_length() const {
  const std::string_view text = rest();
  if (!is_python_ && text.starts_with("/*")) return std::min(text.find("*/", 2), text.size()) + 2;
  if (!text.starts_with(is_python_ ? "#" : "//"))
    return static_cast<unsigned char>(text[0]) <= ' ' ? 1 : joint_length(text);
  std::size_t length = 0;
  while (length < text.size() && text[length] != '\n')
    length += text[length] == '\\' && !is_python_
                  ? std::max<std::size_t>(joint_length(text.substr(length)), 1)
                  : 1;
  return length;
}

std::pair<Token::Kind, std::size_t> Lexer::token_ahead() const {
  const std::string_view text = rest();
  std::size_t length = 1;
  if (is_python_ && starts_with_any(text, {"\"\"\"", "'''"}))
    return {Token::Kind::String, std::min(text.find(text.substr(0, 3), 3), text.size() - 3) + 3};
  if (!is_python_ && text.starts_with("R\"") && contains(text, "(")) {
    const std::string end = ')' + std::string(text.substr(2, text.find('(') - 2)) + '"';
    if (contains(text, end)) return {Token::Kind::String, text.find(end) + end.size()};
  }
  if (text[0] == '"' || text[0] == '\'') {
    while (length < text.size() && text[length] != text[0] && text[length] != '\n')
      length +=
          text[length] == '\\' ? std::max<std::size_t>(joint_length(text.substr(length)), 2) : 1;
    if (length >= text.size() || text[length] == '\n') return {Token::Kind::End, 1};
    return {text[0] == '"' ? Token::Kind::String : Token::Kind::Character, length + 1};
  }
  if (is_digit(text[0]) || (text[0] == '.' && text.size() > 1 && is_digit(text[1]))) {
    const auto goes_on = [&](char c, char before) {
      return is_in_name(c) || c == '.' || c == '\'' ||
             ((c == '+' || c == '-') && (before | 0x20) == 'e');
    };
    while (length < text.size() && goes_on(text[length], text[length - 1])) ++length;
    return {Token::Kind::Number, length};
  }
  if (!is_in_name(text[0])) return {Token::Kind::Mark, mark_length(text)};
  while (length < text.size() && is_in_name(text[length])) ++length;
  return {Token::Kind::Name, length};
}

void append_code(std::string& code, std::string_view more) {
  if (!code.empty() && !more.empty()) {
    const std::string meeting = {code.back(), more.front()};
    if ((is_in_name(meeting[0]) && is_in_name(meeting[1])) || mark_length(meeting) > 1 ||
        meeting == "/*" || meeting == "//")
      code += ' ';
  }
  code += more;
}

}  // namespace cirno
