#include "source/types.h"

#include "base/strings.h"
#include "source/expressions.h"

namespace cirno {
namespace {

// Written without spaces: vector<pair<int,int>>.
std::string_view template_argument(std::string_view name, bool is_last) {
  const std::size_t opening = name.find('<');
  if (opening == name.npos || !name.ends_with('>')) return "";
  const std::string_view all = name.substr(opening + 1, name.size() - opening - 2);
  int depth = 0;
  for (std::size_t at = 0; at < all.size(); ++at) {
    depth += all[at] == '<' ? 1 : all[at] == '>' ? -1 : 0;
    if (all[at] == ',' && depth == 0) return is_last ? all.substr(at + 1) : all.substr(0, at);
  }
  return all;
}

Type element_of(const Type& type) {
  if (type.rank > 0) return {type.name, type.rank - 1};
  if (type.name == "string") return {"char"};
  return {std::string(
      template_argument(type.name, starts_with_any(type.name, {"map<", "unordered_map<"})))};
}

Type type_of_atom(const Outline& outline, std::size_t token) {
  const Token& atom = outline.tokens[token];
  if (atom.kind == Token::Kind::Number)
    return {contains_any(atom.text, {".", "e"}) && !atom.text.starts_with("0x") ? "double" : "int"};
  if (atom.kind == Token::Kind::Character) return {"char"};
  if (atom.kind == Token::Kind::String) return {"char", 1};
  if (atom.is_literal()) return {"bool"};
  if (const Variable* variable = outline.variable_at(token)) return variable->type;
  return {outline.value_of(Span::of(token)) ? "int" : ""};
}

// The name itself, or the one word that a macro makes of it: `#define fi first`.
std::string_view spelled_out(const Tokens& tokens, std::size_t token) {
  const Macro* macro = tokens.macro(tokens[token].text);
  return tokens[macro != nullptr && macro->body.size() == 1 ? macro->body.begin : token].text;
}

Type type_of_member(const Outline& outline, const Node& node) {
  const std::string_view name = spelled_out(outline.tokens, node.mark + 1);
  const std::string& owner = outline.child(node, 0).type.name;
  if (owner.starts_with("pair<")) return {std::string(template_argument(owner, name == "second"))};
  Type type;
  for (const Variable& field : outline.variables) {
    if (!field.owner.empty() && outline.tokens.is(field.name, name) &&
        (field.owner == owner || !type.is_known()))
      type = field.type;
  }
  return type;
}

Type type_of_call(const Outline& outline, const Node& node) {
  const Node& callee = outline.child(node, 0);
  const std::size_t name = callee.span.end - 1;
  const Tokens& tokens = outline.tokens;
  for (const Function& function : outline.functions) {
    if (tokens.is(function.name, tokens[name].text)) return function.result;
  }
  if (tokens.is_any(name,
                    {"size", "length", "count", "stoi", "atoi", "strlen", "strcmp", "abs", "int"}))
    return {"int"};
  if (tokens.is(name, "empty")) return {"bool"};
  if (tokens.is_any(name, {"max", "min"}) && node.children.size() > 1)
    return outline.child(node, 1).type;
  if (tokens.is_any(name, {"front", "back", "top", "at"}) && callee.kind == Node::Kind::Member)
    return element_of(outline.child(callee, 0).type);
  return {};
}

}  // namespace

Type type_named(const Tokens& tokens, Span words) {
  if (const Macro* macro = words.size() == 1 ? tokens.macro(tokens[words.begin].text) : nullptr)
    words = macro->body;
  std::string name;
  for (std::size_t token = words.begin; token < words.end; ++token) {
    if (tokens.is_any(token, {"std", "::", "const", "struct"})) continue;
    const bool is_whole =
        tokens.is_any(token, {"int", "long", "short", "signed", "unsigned", "size_t", "ll"}) ||
        (tokens[token].text.ends_with("_t") && contains(tokens[token].text, "int"));
    if (name.ends_with("int") && (is_whole || tokens.is_any(token, {"char", "double"})))
      name.resize(name.size() - 3);
    name += is_whole ? "int" : tokens[token].text;
  }
  return {name};
}

Type type_of(const Outline& outline, const Node& node) {
  if (node.kind == Node::Kind::Atom)
    return node.span.size() == 1 ? type_of_atom(outline, node.span.begin) : Type{};
  if (node.kind == Node::Kind::List) return {};
  const Type& first = outline.child(node, 0).type;
  const Type& last = outline.child(node, node.children.size() - 1).type;
  const std::string_view mark = outline.mark_of(node);
  switch (node.kind) {
    case Node::Kind::Prefix:
      if (mark == "!" || mark == "not") return {"bool"};
      return mark == "*" ? element_of(first) : mark == "&" ? Type{} : first;
    case Node::Kind::Cast:
      return type_named(outline.tokens, {node.mark + 1, outline.tokens[node.mark].partner});
    case Node::Kind::Index: return element_of(first);
    case Node::Kind::Member: return type_of_member(outline, node);
    case Node::Kind::Call: return type_of_call(outline, node);
    case Node::Kind::Binary: break;
    default: return last;
  }
  const Precedence precedence = precedence_of(outline, node);
  if (precedence == kComma) return last;
  if (precedence == kAssignment) return first;
  if (precedence <= kAnd || precedence == kEquality || precedence == kRelation) return {"bool"};
  if (!first.is_scalar() || !last.is_scalar()) return {};
  return {first.name == "double" || last.name == "double" ? "double" : "int"};
}

bool is_container(const Type& type) {
  return type.rank == 0 && starts_with_any(type.name, {"vector<", "deque<", "list<", "set<",
                                                       "multiset<", "map<", "string"});
}

}  // namespace cirno
