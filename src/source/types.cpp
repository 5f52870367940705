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
  if (type.rank > 0) return {type.name, type.rank - 1, type.is_wide};
  if (type.name == "string") return {"char"};
  if (const std::size_t end = type.name.rfind("::");
      end != std::string::npos && type.name.ends_with("iterator"))
    return item_of({type.name.substr(0, end)});
  return {std::string(
              template_argument(type.name, starts_with_any(type.name, {"map<", "unordered_map<"}))),
          0, type.is_wide};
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
  if (tokens.is_any(name, {"size", "length", "count", "stoi", "atoi", "strlen", "strcmp", "abs",
                           "int", "llabs", "__gcd", "toupper", "tolower", "getchar"}))
    return {"int"};
  if (tokens.is_any(name,
                    {"sqrt", "sqrtf", "pow", "fabs", "floor", "ceil", "round", "log", "hypot"}))
    return {"double", 0, true};
  if (tokens.is_any(name, {"substr", "to_string"})) return {"string"};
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
  bool is_wide = false;
  for (std::size_t token = words.begin; token < words.end; ++token) {
    if (tokens.is_any(token, {"std", "const", "struct"}) ||
        (tokens.is(token, "::") && tokens.is(token - 1, "std")))
      continue;
    const bool is_whole =
        tokens.is_any(token, {"int", "long", "short", "signed", "unsigned", "size_t", "ll"}) ||
        (tokens[token].text.ends_with("_t") && contains(tokens[token].text, "int"));
    if (name.ends_with("int") && (is_whole || tokens.is_any(token, {"char", "double"})))
      name.resize(name.size() - 3);
    name += is_whole ? "int" : tokens.is(token, "float") ? "double" : tokens[token].text;
    is_wide = is_wide || tokens.is_any(token, {"long", "ll", "double", "size_t"}) ||
              contains(tokens[token].text, "int64");
  }
  return {name, 0, is_wide};
}

Type type_of(const Outline& outline, const Node& node) {
  if (node.kind == Node::Kind::Atom)
    return node.span.size() == 1 || outline.tokens.is(node.span.end - 2, "::")
               ? type_of_atom(outline, node.span.end - 1)
               : Type{};
  if (node.kind == Node::Kind::List) return {};
  const Type& first = outline.child(node, 0).type;
  const Type& last = outline.child(node, node.children.size() - 1).type;
  const std::string_view mark = outline.mark_of(node);
  switch (node.kind) {
    case Node::Kind::Prefix:
      if (mark == "!" || mark == "not") return {"bool"};
      return mark == "*" ? element_of(first) : mark == "&" ? Type{} : first;
    case Node::Kind::Cast: return type_named(outline.tokens, outline.tokens.inside(node.mark));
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
  return {first.name == "double" || last.name == "double" ? "double" : "int", 0,
          first.is_wide || last.is_wide};
}

Type item_of(const Type& range) {
  if (!starts_with_any(range.name, {"map<", "unordered_map<"}) || range.rank > 0)
    return element_of(range);
  return {"pair" + range.name.substr(range.name.find('<'))};
}

bool is_container(const Type& type) {
  return type.rank == 0 &&
         starts_with_any(type.name, {"vector<", "deque<", "list<", "set<", "multiset<", "map<",
                                     "unordered_", "string"});
}

}  // namespace cirno
