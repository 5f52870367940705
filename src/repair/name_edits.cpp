// Another variable, field, function or label, as after copying a line and changing too little.
#include <set>

#include "base/ranges.h"
#include "repair/proposals.h"
#include "source/source_text.h"

namespace cirno {
namespace {

constexpr std::size_t kNearestNames = 14;
constexpr std::size_t kMostBorrowed = 8;
constexpr std::size_t kMostCopies = 6;

void rename(Proposals& to, std::size_t token, std::string_view other, Cost cost) {
  to.add(Edit::Kind::Name, cost, {{Span::of(token), std::string(other)}});
}

// Also each use of the name in its statement, and in its function: a copy keeps them all.
void rename_copied(Proposals& to, std::size_t token, std::string_view other, Cost cost) {
  rename(to, token, other, cost);
  const Statement* statement = to.outline.statement_around(token);
  const Function* function = to.outline.function_around(token);
  if (statement == nullptr || function == nullptr) return;
  for (const Span span :
       {statement->condition.holds(token) ? statement->condition : statement->span,
        function->body}) {
    std::vector<Splice> splices;
    for (std::size_t at = span.begin; at < span.end; ++at) {
      if (to.tokens.is(at, to.tokens[token].text))
        splices.push_back({Span::of(at), std::string(other)});
    }
    if (splices.size() <= kMostCopies && splices.front().span.begin == token)
      to.add(Edit::Kind::Name, cost + 1, std::move(splices));
  }
}

// Each of two variables stands where the other should, in a whole statement.
void exchange(Proposals& to, std::size_t token, const std::string& other, Cost cost) {
  const Statement* statement = to.outline.statement_around(token);
  if (statement == nullptr || statement->kind == Statement::Kind::Declaration ||
      statement->span.size() > kLongestExpression)
    return;
  const std::string own(to.tokens[token].text);
  std::vector<Splice> splices;
  bool has_other = false;
  for (std::size_t at = statement->span.begin; at < statement->span.end; ++at) {
    has_other = has_other || to.tokens.is(at, other);
    if (to.tokens.is_any(at, {own, other}))
      splices.push_back({Span::of(at), to.tokens.is(at, own) ? other : own});
  }
  if (has_other && splices.front().span.begin == token)
    to.add(Edit::Kind::Name, cost, std::move(splices));
}

// Two names that differ in one character, or of one character, are the easiest to mix up.
Cost cost_of_mixing(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return kOccasional + 4;
  std::size_t differences = 0;
  for (std::size_t i = 0; i < a.size(); ++i) differences += a[i] != b[i] ? 1 : 0;
  return differences <= (a.size() + 1) / 2 ? kCommon + 7 : kOccasional + 4;
}

// `for (i = ...` inside another loop that counts with i.
bool counts_twice(const Outline& outline, std::size_t token) {
  const Tokens& tokens = outline.tokens;
  const auto counts_with_it = [&](const Statement& loop) {
    const Span head{loop.span.begin, tokens.after(loop.span.begin + 1)};
    return loop.kind == Statement::Kind::Loop && loop.span.holds(token) && head.end <= token &&
           has_word(tokens.text(head), {tokens[token].text});
  };
  return token > 1 && tokens.is(token - 2, "for") && any_of(outline.statements, counts_with_it);
}

void change_variable(Proposals& to, const Node& node, const Variable& variable) {
  const std::size_t token = node.span.end - 1;
  std::vector<const Variable*> others = to.variables_near(token);
  for (const Variable* other : to.outline.visible_at(token)) {
    if (other->is_constant && node.use != Node::Use::Written)
      others.insert(variable.is_constant ? others.begin() : others.end(), other);
  }
  // This is a lambda's parameters, or the first word of another value.
  const auto start_of = [&](const Variable& one) {
    const Span value = one.initializer;
    const bool is_lambda = to.tokens.is(value.begin, "[");
    return to.tokens.text(is_lambda
                              ? Span{to.tokens.after(value.begin), to.tokens.find(value, {"{"})}
                              : Span::of(value.begin));
  };
  const bool is_taken = counts_twice(to.outline, token);
  std::size_t count = 0;
  for (const Variable* other : others) {
    const bool fits =
        other->type == variable.type || (other->type.is_number() && variable.type.is_number());
    // Deduced types are not known, but those of values that start alike may be the same.
    const bool is_known =
        variable.type.is_known() || (!variable.initializer.empty() && !other->initializer.empty() &&
                                     start_of(variable) == start_of(*other));
    if (!fits || !is_known || (node.span.size() > 1 && other->type != variable.type) ||
        ++count > kNearestNames)
      continue;
    const Cost cost = cost_of_mixing(to.name(variable), to.name(*other));
    if (variable.type.is_scalar() && node.span.size() == 1)
      exchange(to, token, to.name(*other), cost + 4);
    if (is_taken) rename_copied(to, token, to.name(*other), cost - kTypical);
    // Of a kind that few have, such as a table, the other is likely meant.
    const bool is_table = !variable.type.is_scalar() && !variable.is_local && !other->is_local;
    (is_table || cost < kOccasional ? rename_copied : rename)(
        to, token, to.name(*other), variable.type.is_scalar() ? cost : cost - 8);
  }
}

void change_field(Proposals& to, const Node& node) {
  const Outline& outline = to.outline;
  const std::size_t token = node.mark + 1;

  for (const Variable& field : outline.variables) {
    if (field.owner.empty() || !to.tokens.is(field.name, to.tokens[token].text)) continue;
    for (const Variable& other : outline.variables) {
      if (other.owner == field.owner && other.type == field.type)
        rename_copied(to, token, to.name(other), kCommon + 4);
    }
  }
}

void change_function(Proposals& to, std::size_t token) {
  const std::vector<Function>& functions = to.outline.functions;
  for (const Function& function : functions) {
    if (function.name == token || !to.tokens.is(function.name, to.tokens[token].text)) continue;
    for (const Function& other : functions) {
      if (other.owner == function.owner && other.result == function.result &&
          other.parameters == function.parameters && to.tokens.is_name(other.name) &&
          !other.body.holds(token) && (other.name < token || !other.owner.empty()) &&
          !to.tokens.is(other.name, "main"))
        rename_copied(to, token, to.tokens[other.name].text, kCommon);
    }
  }
}

// `std::get<0>(entry)`
void change_index_of_tuple(Proposals& to, std::size_t token) {
  for (const char* other : {"0", "1", "2"}) rename(to, token + 2, other, kCommon + 2);
}

void change_label(Proposals& to, std::size_t token) {
  const Function* function = to.outline.function_around(token);
  for (const Statement& label : to.outline.statements) {
    if (label.kind == Statement::Kind::Label && label.span.size() == 2 && function != nullptr &&
        function->body.holds(label.span) && !to.tokens.is(label.span.begin, "default"))
      rename(to, token, to.tokens[label.span.begin].text, kCommon + 2);
  }
}

// `i` where `order[i]` was meant, or the other way round.
void borrow_operand(Proposals& to, const Node& node) {
  const Outline& outline = to.outline;
  const Function* function = outline.function_around(node.span.begin);
  if (function == nullptr || !node.type.is_known() || node.use == Node::Use::Written ||
      node.use == Node::Use::Dropped)
    return;
  const std::string own = outline.text(node);
  if (node.type.is_number() && node.use != Node::Use::Tested) {
    for (const char* plain : {"0", "1"}) to.replace(node, Edit::Kind::Constant, kRare, plain);
  }
  std::set<std::string> borrowed;
  for (const Node& other : to.nodes) {
    const bool is_operand = other.kind == Node::Kind::Index || other.kind == Node::Kind::Member ||
                            other.kind == Node::Kind::Call ||
                            (other.kind == Node::Kind::Atom && node.kind != Node::Kind::Atom);
    if (!is_operand || other.type != node.type || !function->body.holds(other.span) ||
        to.tokens[other.span.begin].is_literal() || borrowed.size() == kMostBorrowed ||
        !to.can_go(other.span, node.span.begin))
      continue;
    const std::string code = outline.text(other);
    const bool is_related = has_word(code, {own}) || has_word(own, {code});
    if (borrowed.insert(code).second)
      to.replace(node, Edit::Kind::Name, is_related ? kOccasional + 5 : kRare + 5, code);
  }
}

}  // namespace

void propose_names(Proposals& to) {
  const Tokens& tokens = to.tokens;
  for (std::size_t token = tokens.code.begin; token < tokens.code.end; ++token) {
    if (!tokens.is_name(token)) continue;
    if (tokens.is(token - 1, "goto")) change_label(to, token);
    if (to.outline.variable_at(token) != nullptr) continue;
    change_function(to, token);
    if (tokens.is(token, "get") && tokens.is(token + 1, "<")) change_index_of_tuple(to, token);
  }
  for (const Node& node : to.nodes) {
    // A name may be qualified, as that of an enum class's value is.
    const bool is_name = node.kind == Node::Kind::Atom &&
                         (node.span.size() == 1 || tokens.is(node.span.end - 2, "::"));
    const Variable* variable = is_name ? to.outline.variable_at(node.span.end - 1) : nullptr;
    if (variable != nullptr) change_variable(to, node, *variable);
    // `deck[top]` for `deck[top++]`
    if (variable != nullptr && variable->type == Type{"int"} && !variable->is_constant &&
        tokens.is(node.span.begin - 1, "[") && tokens.is(node.span.end, "]") && !variable->is_local)
      to.replace(node, Edit::Kind::Operator, kCommon + 5, to.name(*variable) + "++", kUnary);
    if (node.kind == Node::Kind::Member) change_field(to, node);
    if (is_name && node.span.size() > 1) continue;
    if (variable != nullptr || node.kind == Node::Kind::Index || node.kind == Node::Kind::Member ||
        (node.kind == Node::Kind::Call && node.type.is_scalar()))
      borrow_operand(to, node);
  }
}

}  // namespace cirno
