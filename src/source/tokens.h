// These are the tokens of a C or C++ source before the preprocessor, since an edit has to be made
// in what she wrote.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "source/lexer.h"

namespace cirno {

// Tokens by their numbers.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  static Span of(std::size_t token) { return {token, token + 1}; }
  static Span before(std::size_t token) { return {token, token}; }

  std::size_t size() const { return end - begin; }
  bool empty() const { return begin == end; }
  bool holds(std::size_t token) const { return begin <= token && token < end; }
  bool holds(Span part) const { return begin <= part.begin && part.end <= end; }
  bool operator==(const Span&) const = default;
};

struct Macro {
  std::size_t name;
  Span parameters;  // with their brackets; empty if it takes none
  Span body;
};

// It points into the source's bytes.
struct Tokens {
  std::string_view bytes;
  // The list holds the code that #if leaves in, and then each macro. An End comes before and after
  // each part.
  std::vector<Token> list;
  Span code;
  std::vector<Macro> macros;
  std::map<std::string_view, std::size_t> macro_numbers{};  // by name; the first of each

  const Token& operator[](std::size_t token) const { return list[token]; }
  // These three may be asked about a token beyond either end.
  bool is(std::size_t token, std::string_view text) const {
    return token < list.size() && list[token].text == text;
  }
  bool is_any(std::size_t token, std::initializer_list<std::string_view> texts) const;
  bool is_name(std::size_t token) const {
    return token < list.size() && list[token].kind == Token::Kind::Name;
  }
  // Returns the token after this one, or after the brackets that it opens.
  std::size_t after(std::size_t token) const;
  // Returns what stands between this bracket and its partner.
  Span inside(std::size_t opening) const { return {opening + 1, list[opening].partner}; }
  // Returns the first such token outside brackets, or the span's end.
  std::size_t find(Span span, std::initializer_list<std::string_view> texts) const;
  // Returns the code on one line and without comments, spaced as she spaced it.
  std::string text(Span span) const;
  const Macro* macro(std::string_view name) const;
};

// Returns nothing if the brackets do not match, or a quote does not end.
std::optional<Tokens> tokens_of(std::string_view bytes);

}  // namespace cirno
