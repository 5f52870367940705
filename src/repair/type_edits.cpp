// These edits mend a number that overflows, and a division or a variable that drops a fraction.
#include <set>

#include "repair/format_calls.h"

namespace cirno {
namespace {

struct Widening {
  std::string_view from;
  std::string_view to;
  Type type;
  Cost cost;  // unless the sanitizers see a number overflow, which lowers it
};

// Changes the types that these tokens name, and the conversions of the values that then have them.
void widen(Proposals& to, const std::set<std::size_t>& words, const Widening& how, Cost cost,
           const std::vector<FormatCall>& calls) {
  const Outline& outline = to.outline;
  std::set<std::string_view> names;
  for (const Variable& variable : outline.variables) {
    if (words.contains(variable.words.begin)) names.insert(to.tokens[variable.name].text);
  }
  for (const Function& function : outline.functions) {
    if (words.contains(function.name - 1)) names.insert(to.tokens[function.name].text);
  }
  const std::function<Type(const Node&)> type_of = [&](const Node& node) {
    const bool is_named = node.kind == Node::Kind::Atom || node.kind == Node::Kind::Member;
    if (is_named) return names.contains(to.tokens[node.span.end - 1].text) ? how.type : node.type;
    if (node.kind == Node::Kind::Cast) return words.contains(node.mark + 1) ? how.type : node.type;
    const bool follows_first = node.kind == Node::Kind::Index || node.kind == Node::Kind::Call;
    for (std::size_t i = 0; i < (follows_first ? 1 : node.children.size()); ++i) {
      Type type = type_of(outline.child(node, i));
      if (type == how.type && type.is_wide && node.type.name != "bool" &&
          (node.type.name != "double" || how.type.name == "double"))
        return type;
    }
    return node.type;
  };
  std::vector<Splice> splices;
  splices.reserve(words.size() + calls.size());
  for (const std::size_t word : words) splices.push_back({Span::of(word), std::string(how.to)});
  for (const FormatCall& call : calls) splices.push_back(call.suited(type_of));
  to.add(Edit::Kind::Type, cost, std::move(splices));
}

void widen_declarations(Proposals& to, const Widening& how, const std::vector<FormatCall>& calls) {
  // Each costs a build, so a long source gets only the edit that changes them all.
  constexpr std::size_t kMostDeclarations = 40;
  const Tokens& tokens = to.tokens;
  std::set<std::size_t> declarations;
  for (const Variable& variable : to.outline.variables) {
    if (variable.words.size() == 1 && tokens.is(variable.words.begin, how.from) &&
        !variable.is_parameter && !tokens.is(variable.words.begin - 2, "for"))
      declarations.insert(variable.words.begin);
  }
  for (const std::size_t word : declarations) {
    if (declarations.size() <= kMostDeclarations) widen(to, {word}, how, how.cost, calls);
  }
  // Indexes must stay whole numbers.
  if (how.from == "int" && how.to == "double") return;
  std::set<std::size_t> all;
  for (std::size_t token = 1; token + 1 < tokens.list.size(); ++token) {
    // The library fixes the types of main, and of what qsort calls.
    const bool is_fixed = tokens.is_any(token + 1, {"main", "argc"}) ||
                          (tokens.is(token + 3, "const") && tokens.is(token + 4, "void"));
    if (tokens.is(token, how.from) && !is_fixed &&
        !tokens.is_any(token - 1, {"long", "short", "define"}) && !tokens.is(token + 1, "long"))
      all.insert(token);
  }
  if (!all.empty()) widen(to, all, how, how.cost + 1, calls);
}

void cast_operand(Proposals& to, const Node& node) {
  const std::string_view mark = to.outline.mark_of(node);
  const Node& left = to.outline.child(node, 0);
  const Node& right = to.outline.child(node, 1);
  const auto cast = [&](Cost cost, std::string code) {
    to.add(Edit::Kind::Type, cost, {{left.span, std::move(code)}}, true);
  };
  if (!left.type.is_number() || !right.type.is_number()) return;
  const bool is_one = to.outline.text(left) == "1";
  if (mark == "/")
    cast(to.vocabulary.has_fractions ? kTypical : kOccasional,
         is_one ? "1.0" : "(double)" + to.operand(left, kUnary));
  if ((mark == "*" || mark == "<<" || mark == "+") && !node.type.is_wide &&
      left.kind != Node::Kind::Binary)
    cast((to.vocabulary.has_large_numbers ? kCommon : kOccasional) + (mark == "+" ? 5 : 0),
         is_one ? "1LL" : "(long long)" + to.operand(left, kUnary));
}

}  // namespace

void propose_types(Proposals& to) {
  const Vocabulary& known = to.vocabulary;
  const std::vector<FormatCall> calls = format_calls(to);
  const Type real{"double", 0, true};
  for (const Widening& how :
       {Widening{
            "int", "long long", {"int", 0, true}, known.has_large_numbers ? kCommon + 5 : kRare},
        Widening{"float", "double", real, kOccasional + 2},
        Widening{"int", "double", real,
                 known.has_fractions ? kOccasional + 4 : kFarFetched + kTypical}})
    widen_declarations(to, how, calls);
  for (const Node& node : to.nodes) {
    if (node.kind == Node::Kind::Binary) cast_operand(to, node);
    if (to.callee(node) == "abs" && node.children.size() == 2 &&
        to.outline.child(node, 1).type.name == "double")
      to.add(Edit::Kind::Type, kTypical, {{Span::of(node.mark - 1), "fabs"}}, true);
    if (node.kind == Node::Kind::Cast && node.type.is_scalar())
      to.replace(node, Edit::Kind::Type, kOccasional, to.written(to.outline.child(node, 0).span),
                 kUnary, true);
  }
}

}  // namespace cirno
