// This code reads declarations into the variables of an outline.
#pragma once

#include <map>
#include <set>

#include "source/outline.h"

namespace cirno {

class DeclarationReader {
 public:
  struct Place {
    std::size_t scope_end;
    std::string_view owner{};
    bool is_local = false;
  };
  // This says what comes before the first declared name.
  struct Specifiers {
    Type type;
    std::size_t end;
    bool is_constant = false;
    Span words{};
  };

  explicit DeclarationReader(Outline& outline);

  // Returns nothing if the span does not start as a declaration does.
  std::optional<Specifiers> specifiers(Span span) const;

  // Returns whether the span, without its semicolon, is a declaration.
  bool read(Span span, const Place& place);
  // Reads a list such as `a, *b, c[3] = {...}`.
  void read_declarators(Span span, const Specifiers& specifiers, const Place& place);
  // The span is without its brackets.
  std::vector<Type> read_parameters(Span span, Span scope);
  void read_alias(Span span);

  void add_type(std::string_view name, Type type);
  const std::set<std::string_view>& type_words() const { return type_words_; }

 private:
  bool is_qualifier(std::size_t token) const;

  Outline& outline_;
  const Tokens& tokens_;
  std::set<std::string_view> type_words_;
  std::map<std::string_view, Type> aliases_;
};

}  // namespace cirno
