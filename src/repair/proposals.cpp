#include "repair/proposals.h"

#include <algorithm>
#include <set>

#include "base/formatted.h"
#include "base/ranges.h"

namespace cirno {
namespace {

// A long source would give millions. Each kind proposes its most usual edits at a low cost.
constexpr std::size_t kMostEditsOfEveryCost = 60'000;
constexpr std::size_t kMostVariablesNear = 64;

// Reading it again has no effect.
bool is_plain_operand(const Outline& outline, const Node& node) {
  const Tokens& tokens = outline.tokens;
  constexpr std::size_t kLongestOperand = 9;
  if (!node.type.is_scalar() || precedence_of(outline, node) != kPrimary ||
      node.kind == Node::Kind::Group || node.span.size() > kLongestOperand ||
      tokens[node.span.begin].is_literal() || node.span.begin >= tokens.code.end)
    return false;
  for (std::size_t token = node.span.begin; token < node.span.end; ++token) {
    const bool calls = tokens.is(token, "(") && tokens.is_name(token - 1) &&
                       !tokens.is_any(token - 1, {"size", "length", "strlen"});
    if (calls || tokens.is_any(token, {"++", "--", "="})) return false;
  }
  return true;
}

int least_precedence(const Outline& outline, const Node& node) {
  if (node.parent == kNone)
    return node.span.begin >= outline.tokens.code.end ? precedence_of(outline, node)
           : node.use == Node::Use::Dropped           ? kComma
                                                      : kAssignment;
  const Node& parent = outline.nodes[node.parent];
  const bool is_first = &outline.child(parent, 0) == &node;
  const int precedence = precedence_of(outline, parent);
  switch (parent.kind) {
    case Node::Kind::Binary:
    case Node::Kind::Choice: return precedence + (is_first == (precedence == kAssignment) ? 1 : 0);
    case Node::Kind::Group: return kComma;
    case Node::Kind::List: return kAssignment;
    default: return is_first ? precedence : kAssignment;
  }
}

}  // namespace

Proposals::Proposals(const Outline& outline, const Vocabulary& vocabulary)
    : outline(outline), tokens(outline.tokens), vocabulary(vocabulary) {
  for (const Node& node : outline.nodes) {
    if (node.span.size() <= kLongestExpression) nodes.emplace_back(node);
    if (is_plain_operand(outline, node)) operands_.push_back(&node);
  }
  stable_sort_by(operands_, [](const Node* node) { return node->span.begin; });
  is_cpp_ = any_of(tokens.list, [](const Token& token) { return token.text == "std"; });
  int balance = 0;
  for (std::size_t token = tokens.code.begin; token < tokens.code.end; ++token) {
    if (tokens.is(token, "="))
      balance += tokens[token].offset > tokens[token - 1].end_offset() ? 1 : -1;
  }
  writes_spaces_ = balance > 0;
}

std::vector<const Node*> Proposals::operands_near(std::size_t token) const {
  constexpr std::size_t kFurthest = 150;
  constexpr std::size_t kTokensOfAShortSource = 700;
  const std::size_t most = tokens.list.size() <= kTokensOfAShortSource ? 7 : 5;
  auto after = std::partition_point(operands_.begin(), operands_.end(),
                                    [&](const Node* node) { return node->span.begin < token; });
  auto before = after;
  std::vector<const Node*> near;
  std::set<std::string> seen;
  while (near.size() < most &&
         static_cast<std::size_t>(after - before) < std::min(kFurthest, operands_.size())) {
    const bool goes_back = after == operands_.end() ||
                           (before != operands_.begin() &&
                            token - before[-1]->span.begin <= (*after)->span.begin - token);
    const Node* const node = goes_back ? *--before : *after++;
    // A variable that is first set further on has no value yet.
    if (!goes_back && node->use == Node::Use::Written) continue;
    if (can_go(node->span, token) && seen.insert(outline.text(*node)).second) near.push_back(node);
  }
  return near;
}

std::string Proposals::guard(std::string_view test) const {
  return formatted("if{}({}) ", writes_spaces_ ? " " : "", test);
}

void Proposals::add(Edit::Kind kind, Cost cost, std::vector<Splice> splices, bool changes_type) {
  std::erase_if(splices, [&](const Splice& splice) { return splice.text == written(splice.span); });
  // All returns of a lambda must have one type, and the compiler names only one that differs at a
  // time.
  const auto is_in_lambdas_return = [&](const Splice& splice) {
    const Statement* statement = outline.statement_around(splice.span.begin);
    const Function* function = outline.function_around(splice.span.begin);
    return statement != nullptr && statement->kind == Statement::Kind::Jump &&
           function != nullptr && outline.body_around(splice.span.begin) != function->body;
  };
  if (changes_type && any_of(splices, is_in_lambdas_return)) return;
  if (splices.empty() || (edits_.size() >= kMostEditsOfEveryCost && cost > kCommon)) return;
  std::sort(splices.begin(), splices.end(), [](const Splice& a, const Splice& b) {
    return std::pair(a.span.begin, a.span.end) < std::pair(b.span.begin, b.span.end);
  });
  const auto overlap = [](const Splice& a, const Splice& b) { return b.span.begin < a.span.end; };
  if (std::adjacent_find(splices.begin(), splices.end(), overlap) != splices.end()) return;
  std::string key;
  for (const auto& [span, text] : splices)
    key += formatted("{} {} {}\n", span.begin, span.end, text);
  const auto [known, is_new] = numbers_.try_emplace(std::move(key), edits_.size());
  if (is_new) edits_.push_back({kind, cost, std::move(splices), changes_type});
  Edit& edit = edits_[known->second];
  if (cost < edit.cost) std::tie(edit.kind, edit.cost) = std::pair(kind, cost);
}

void Proposals::replace(const Node& node, Edit::Kind kind, Cost cost, std::string code,
                        int precedence, bool changes_type) {
  if (precedence < least_precedence(outline, node)) code = '(' + code + ')';
  add(kind, cost, {{node.span, std::move(code)}}, changes_type);
}

void Proposals::transpose(Edit::Kind kind, Cost cost, Span one, Span other) {
  add(kind, cost, {{one, written(other)}, {other, written(one)}});
}

std::string Proposals::written(Span span) const {
  if (span.empty()) return "";
  const std::size_t offset = tokens[span.begin].offset;
  return std::string(tokens.bytes.substr(offset, tokens[span.end - 1].end_offset() - offset));
}

std::string Proposals::operand(const Node& node, int least) const {
  return precedence_of(outline, node) < least ? '(' + written(node.span) + ')' : written(node.span);
}

std::string Proposals::spaced(std::string_view mark) const {
  return writes_spaces_ ? formatted(" {} ", mark) : std::string(mark);
}

bool Proposals::can_go(Span span, std::size_t to) const {
  if (std::max(span.begin, to) >= tokens.code.end) return false;
  const Function* here = outline.function_around(to);
  for (std::size_t token = span.begin; token < span.end; ++token) {
    if (!tokens.is_name(token) || tokens.is_any(token - 1, {".", "->"})) continue;
    const Variable* before = outline.variable(tokens[token].text, token);
    const Variable* after = outline.variable(tokens[token].text, to);
    if (after != nullptr && !after->owner.empty() && here != nullptr &&
        tokens.is(here->body.begin - 1, "const") &&
        tokens.is_any(token + 1, {"=", "+=", "-=", "*=", "++", "--"}))
      return false;
    if (before != nullptr && !span.holds(before->name) &&
        (after == nullptr || after->type != before->type || !outline.is_captured(*after, to)))
      return false;
    const auto is_unknown_there = [&](const Function& function) {
      return tokens.is(function.name, tokens[token].text) &&
             (function.owner.empty() ? function.name > to
                                     : here == nullptr || here->owner != function.owner);
    };
    if (before == nullptr && any_of(outline.functions, is_unknown_there)) return false;
  }
  return true;
}

std::vector<const Variable*> Proposals::variables_near(std::size_t token) const {
  std::vector<const Variable*> near = outline.visible_at(token);
  const Function* function = outline.function_around(token);
  const bool keeps_fields = function != nullptr && tokens.is(function->body.begin - 1, "const");
  std::erase_if(near, [&](const Variable* variable) {
    return variable->is_constant || tokens.is_any(variable->name, {"argc", "argv"}) ||
           (keeps_fields && !variable->owner.empty());
  });
  const auto end = near.begin() + std::min(near.size(), kMostVariablesNear);
  std::partial_sort(near.begin(), end, near.end(), [](const Variable* a, const Variable* b) {
    return std::pair(a->scope.size(), a) < std::pair(b->scope.size(), b);
  });
  near.erase(end, near.end());
  return near;
}

std::vector<Edit> propose_edits(const Outline& outline, const Vocabulary& vocabulary) {
  Proposals proposals(outline, vocabulary);
  for (const auto propose : {propose_declarations, propose_types, propose_formats, propose_texts,
                             propose_operators, propose_orders, propose_constants, propose_names,
                             propose_library_calls, propose_joint_edits, propose_statements,
                             propose_expressions, propose_conditions, propose_guards})
    propose(proposals);
  return std::move(proposals).take();
}

}  // namespace cirno
