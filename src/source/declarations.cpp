#include "source/declarations.h"

#include "source/expressions.h"
#include "source/types.h"

namespace cirno {
namespace {

bool is_builtin_type(const Tokens& tokens, std::size_t token) {
  return tokens.is_any(token, {"int", "long", "short", "signed", "unsigned", "char", "bool",
                               "double", "float", "void", "auto"});
}

bool is_qualifier_word(const Tokens& tokens, std::size_t token) {
  return tokens.is_any(
      token, {"const", "constexpr", "static", "register", "inline", "volatile", "extern", "struct",
              "enum", "friend", "virtual", "explicit", "mutable", "typename"});
}

}  // namespace

DeclarationReader::DeclarationReader(Outline& outline)
    : outline_(outline), tokens_(outline.tokens), type_words_{"int",      "long", "short", "signed",
                                                              "unsigned", "char", "bool",  "double",
                                                              "float",    "void", "const", "size_t",
                                                              "string"} {
  for (const Macro& macro : tokens_.macros) {
    if (!macro.body.empty() && macro.parameters.empty() &&
        is_builtin_type(tokens_, macro.body.end - 1))
      type_words_.insert(tokens_[macro.name].text);
  }
}

void DeclarationReader::add_type(std::string_view name, Type type) {
  type_words_.insert(name);
  aliases_[name] = std::move(type);
}

bool DeclarationReader::is_qualifier(std::size_t token) const {
  const Macro* macro = tokens_.macro(tokens_[token].text);
  if (macro == nullptr) return is_qualifier_word(tokens_, token);
  return macro->parameters.empty() &&
         (macro->body.empty() || is_qualifier_word(tokens_, macro->body.end - 1));
}

std::optional<DeclarationReader::Specifiers> DeclarationReader::specifiers(Span span) const {
  std::size_t at = span.begin;
  bool is_constant = false;
  const auto skip_qualifiers = [&] {
    for (; at < span.end && is_qualifier(at); ++at)
      is_constant = is_constant || tokens_[at].text.starts_with("const");
  };
  skip_qualifiers();
  const std::size_t first = at;
  if (at == span.end || !tokens_.is_name(at) ||
      tokens_.is_any(
          at, {"return", "goto", "delete", "new", "throw", "using", "typedef", "operator", "not"}))
    return std::nullopt;
  while (at < span.end && is_builtin_type(tokens_, at)) ++at;
  for (bool goes_on = at == first; goes_on && at < span.end;) {
    at = after_template_arguments(tokens_, at + 1).value_or(at + 1);
    goes_on = at < span.end && tokens_.is(at, "::");
    at += goes_on ? 1 : 0;
  }
  if (at >= span.end) return std::nullopt;
  const auto alias = aliases_.find(tokens_[first].text);
  const Type type = alias != aliases_.end() ? alias->second : type_named(tokens_, {first, at});
  const bool is_one_unknown_word =
      at == first + 1 && !type_words_.contains(tokens_[first].text) && !tokens_.is(first, "auto");
  const Span words{first, at};
  skip_qualifiers();
  // `a * b` and `a && b` are more likely to be expressions.
  if (!tokens_.is_name(at) && (!tokens_.is_any(at, {"*", "&", "&&", "["}) ||
                               (is_one_unknown_word && !tokens_.is(first, "FILE") &&
                                outline_.variable_at(first) != nullptr) ||
                               (tokens_.is(at, "[") && !tokens_.is(first, "auto"))))
    return std::nullopt;
  if (tokens_.is_any(at, {"and", "or"})) return std::nullopt;
  return Specifiers{type, at, is_constant, words};
}

bool DeclarationReader::read(Span span, const Place& place) {
  const std::optional<Specifiers> found = specifiers(span);
  if (found) read_declarators({found->end, span.end}, *found, place);
  return found.has_value();
}

void DeclarationReader::read_declarators(Span span, const Specifiers& specifiers,
                                         const Place& place) {
  while (span.begin < span.end) {
    const std::size_t end = tokens_.find(span, {","});
    Variable variable{.name = span.begin,
                      .type = specifiers.type,
                      .scope = {end, place.scope_end},
                      .declarator = span.begin,
                      .words = specifiers.words,
                      .owner = place.owner,
                      .is_constant = specifiers.is_constant,
                      .is_local = place.is_local,
                      .is_deduced = specifiers.type.name == "auto"};
    span.begin = end + 1;
    std::size_t& name = variable.name;
    for (; name < end && tokens_.is_any(name, {"*", "&", "&&", "const"}); ++name) {
      variable.type.rank += tokens_.is(name, "*") ? 1 : 0;
      variable.is_pointer = variable.is_pointer || tokens_.is(name, "*");
      variable.is_reference = variable.is_reference || tokens_[name].text.starts_with('&');
    }
    // `auto [a, b] = ...`
    if (name < end && variable.is_deduced && tokens_.is(name, "["))
      read_declarators(tokens_.inside(name), specifiers, place);
    if (name == end || !tokens_.is_name(name)) continue;
    std::size_t at = name + 1;
    for (; at < end && tokens_.is(at, "["); at = tokens_.after(at)) {
      variable.dimensions.push_back(tokens_.inside(at));
      ++variable.type.rank;
    }
    if (at < end && tokens_.is_any(at, {"=", "{"}))
      variable.initializer = {at + (tokens_.is(at, "=") ? 1 : 0), end};
    if (variable.type.name == "auto") variable.type = {};
    outline_.variables_by_name[tokens_[name].text].push_back(outline_.variables.size());
    outline_.variables.push_back(std::move(variable));
  }
}

std::vector<Type> DeclarationReader::read_parameters(Span span, Span scope) {
  std::vector<Type> types;
  while (span.begin < span.end) {
    const std::optional<Specifiers> found = specifiers(span);
    const std::size_t end = tokens_.find({found ? found->end : span.begin, span.end}, {","});
    const std::size_t known = outline_.variables.size();
    if (found) read_declarators({found->end, end}, *found, {scope.end, {}, true});
    types.emplace_back();
    if (outline_.variables.size() > known) {
      Variable& parameter = outline_.variables.back();
      parameter.scope = scope;
      parameter.is_parameter = true;
      parameter.initializer = {};
      types.back() = parameter.type;
    }
    span.begin = end + 1;
  }
  return types;
}

void DeclarationReader::read_alias(Span span) {
  if (span.size() < 3) return;
  if (tokens_.is(span.begin, "typedef") && tokens_.is_name(span.end - 1))
    add_type(tokens_[span.end - 1].text, type_named(tokens_, {span.begin + 1, span.end - 1}));
  if (tokens_.is(span.begin, "using") && tokens_.is(span.begin + 2, "="))
    add_type(tokens_[span.begin + 1].text, type_named(tokens_, {span.begin + 3, span.end}));
}

}  // namespace cirno
