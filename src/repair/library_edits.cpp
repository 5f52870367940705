// These edits mend slips in the use of the standard library, of lambdas and of enums.
#include <array>

#include "base/formatted.h"
#include "base/ranges.h"
#include "repair/proposals.h"

namespace cirno {
namespace {

using Kind = Edit::Kind;

struct Twins {
  std::string_view one;
  std::string_view other;
  Cost cost = kCommon - 2;
};

// Each goes both ways. The compiler refuses those that do not suit the container.
constexpr std::array<Twins, 27> kTwins = {{
    {"min", "max"},
    {"first", "second"},
    {"fi", "se"},
    {"front", "back"},
    {"floor", "ceil"},
    {"floor", "round"},
    {"floor", "trunc"},
    {"ceil", "round"},
    {"min_element", "max_element"},
    {"less", "greater"},
    {"INT_MIN", "INT_MAX"},
    {"LLONG_MIN", "LLONG_MAX"},
    {"lower_bound", "upper_bound"},
    {"sort", "stable_sort", kOccasional},
    {"begin", "rbegin", kRare},
    {"begin", "end", kRare},
    {"toupper", "tolower"},
    {"isupper", "islower"},
    {"any_of", "all_of"},
    {"any_of", "none_of"},
    {"find_if", "find_if_not", kOccasional},
    {"find", "rfind", kOccasional},
    {"resize", "reserve"},
    {"resize", "assign"},
    {"set", "multiset"},
    {"map", "unordered_map", kOccasional},
    {"next", "prev"},
}};

// A name in a declaration has no site, and is worth a build of its own.
void rename_at(Proposals& to, std::size_t token, std::string_view other, Cost cost) {
  const bool is_in_type = any_of(
      to.outline.variables, [&](const Variable& variable) { return variable.words.holds(token); });
  const Statement* statement = to.outline.statement_around(token);
  const bool is_alias = (statement == nullptr || statement->kind == Statement::Kind::Declaration) &&
                        to.tokens.is(token + 1, "<");
  to.add(is_in_type || is_alias ? Kind::Declaration : Kind::Name, cost,
         {{Span::of(token), std::string(other)}});
}

void change_names(Proposals& to) {
  const Tokens& tokens = to.tokens;
  for (std::size_t token = tokens.code.begin; token < tokens.code.end; ++token) {
    const bool is_used = tokens.is_any(token - 1, {".", "->"}) ||
                         tokens.is_any(token + 1, {"(", "<"}) || contains(tokens[token].text, "_M");
    if (!tokens.is_name(token) || !is_used || to.outline.variable_at(token) != nullptr) continue;
    for (const auto& [one, other, cost] : kTwins) {
      // A multiset and a map are seldom chosen by mistake.
      const bool is_odd = tokens.is_any(token, {"multiset", "map"});
      if (tokens.is_any(token, {one, other}) && !is_odd)
        rename_at(to, token, tokens.is(token, one) ? other : one, cost);
    }
  }
}

void change_method(Proposals& to, const Node& call) {
  const Node& object = to.outline.child(to.outline.child(call, 0), 0);
  const std::string_view method = to.callee(call);
  const std::string whole = to.written(object.span) + to.written(call.mark - 2);
  const std::string argument =
      call.children.size() == 2 ? to.written(to.outline.child(call, 1).span) : "";
  const auto change_to = [&](Cost cost, const std::string& code) {
    to.replace(call, Kind::Name, cost, code);
  };
  const bool has_one_end = starts_with_any(object.type.name, {"vector<", "string"});
  if (starts_with_any(method, {"push_", "pop_", "emplace_"}) && !has_one_end)
    rename_at(to, call.mark - 1,
              method.ends_with("back") ? replaced(method, "back", "front")
                                       : replaced(method, "front", "back"),
              kCommon - 2);
  if (call.use == Node::Use::Dropped && method == "empty")
    rename_at(to, call.mark - 1, "clear", kTypical - 2);
  if (method == "pop_back" && has_one_end)
    change_to(kOccasional, formatted("{0}erase({0}begin())", whole));
  // Erasing by value takes every copy out of a multiset.
  if (method == "erase" && !argument.empty() && !contains_any(argument, {"find", "begin"}) &&
      !has_one_end)
    change_to(kTypical + 5, formatted("{0}erase({0}find({1}))", whole, argument));
  if (method == "erase" && call.children.size() == 3)
    to.add(Kind::Removal, kOccasional,
           {{{to.outline.child(call, 1).span.end, call.span.end - 1}, ""}});
  if (method == "erase" && object.type.name == "string" && !argument.empty())
    change_to(kCommon, formatted("{}erase({}, 1)", whole, argument));
  // The size is unsigned, so one less than none is huge.
  if ((method == "size" || method == "length") && to.outline.has_parent(call, Node::Kind::Binary))
    to.replace(call, Kind::Type, kCommon, "(int)" + to.written(call.span), kUnary, true);
  // Resizing keeps what the last test case left.
  if (method == "resize" && !argument.empty())
    change_to(kCommon, formatted("{}assign({}, {{}})", whole, argument));
}

void change_algorithm(Proposals& to, const Node& call) {
  const std::string_view name = to.callee(call);
  const std::size_t arguments = call.children.size() - 1;
  const Span last = to.outline.child(call, arguments).span;
  if (name.ends_with("sort") && name != "qsort" && arguments == 2) {
    to.add(Kind::Order, kCommon + 4, {{last, to.written(last) + ", std::greater<>()"}});
    for (const Function& function : to.outline.functions) {
      if (function.result.name == "bool" && function.parameters.size() == 2 &&
          function.owner.empty() && function.name < call.mark && to.tokens.is_name(function.name))
        to.add(Kind::Order, kCommon, {{last, to.written(last) + ", " + to.written(function.name)}});
    }
  }
  if (name.ends_with("sort") && arguments == 3)
    to.add(Kind::Removal, kOccasional, {{{last.begin - 1, last.end}, ""}});
  if (name == "accumulate" && to.written(last) == "0")
    to.add(Kind::Type, kCommon, {{last, "0LL"}}, true);
  // The end of a range may be one that she has worked out.
  if (name != "begin" && name != "end") return;
  for (const Variable* other : to.variables_near(call.span.begin)) {
    if (other->is_deduced && contains_any(to.written(other->initializer), {"begin", "find"}))
      to.replace(call, Kind::Name, kOccasional, to.name(*other));
  }
}

// A lambda that copies a variable does not see it change.
void capture_by_reference(Proposals& to, Span captures) {
  const Tokens& tokens = to.tokens;
  for (std::size_t token = captures.begin; token < captures.end; ++token) {
    const Variable* variable = to.outline.variable_at(token);
    const bool may_change =
        variable == nullptr || (!variable->is_constant && !tokens.is(variable->name + 1, ":"));
    if (tokens.is_any(token - 1, {"[", ","}) && tokens.is_any(token + 1, {"]", ","}) &&
        !tokens.is_any(token, {"&", "this"}) && may_change)
      to.add(Kind::Declaration, kCommon,
             {{Span::of(token), '&' + (tokens.is(token, "=") ? "" : to.written(token))}});
  }
}

}  // namespace

void propose_library_calls(Proposals& to) {
  change_names(to);
  for (const Node& node : to.nodes) {
    if (node.kind != Node::Kind::Call) continue;
    if (to.outline.child(node, 0).kind == Node::Kind::Member) change_method(to, node);
    change_algorithm(to, node);
  }
  for (const Lambda& lambda : to.outline.lambdas) capture_by_reference(to, lambda.captures);
  // The order of an enum's names gives their values.
  for (const Span names : to.outline.enums) {
    for (std::size_t token = names.begin; token + 2 < names.end; ++token) {
      if (to.tokens.is(token + 1, ",") && to.tokens.is_name(token) && to.tokens.is_name(token + 2))
        to.transpose(Kind::Declaration, kOccasional + 4, Span::of(token), Span::of(token + 2));
    }
  }
}

}  // namespace cirno
