// These edits turn a condition round, or add one that was forgotten.
#include <algorithm>
#include <set>

#include "base/formatted.h"
#include "base/ranges.h"
#include "repair/new_tests.h"
#include "repair/proposals.h"

namespace cirno {
namespace {

constexpr std::size_t kNearestTests = 12;

constexpr std::size_t kValuesForAGuard = 4;

std::string negation(const Proposals& to, const Node& node) {
  constexpr std::array<std::string_view, 6> kOpposites = {"==", "!=", "<", ">=", ">", "<="};
  const std::string_view mark = to.outline.mark_of(node);
  const auto* const known = std::find(kOpposites.begin(), kOpposites.end(), mark);
  if (mark == "!") return to.written(to.outline.child(node, 0).span);
  if (known == kOpposites.end()) return '!' + to.operand(node, kUnary);
  return to.written(to.outline.child(node, 0).span) +
         to.spaced(kOpposites[(known - kOpposites.begin()) ^ 1]) +
         to.written(to.outline.child(node, 1).span);
}

// Tests that she makes elsewhere and that make sense here, and her flags, each both ways.
std::vector<Test> tests_for(const Proposals& to, std::size_t token) {
  const Outline& outline = to.outline;
  std::vector<const Node*> nodes;
  for (const Node& node : to.nodes) {
    if (node.use == Node::Use::Tested && node.kind != Node::Kind::Group &&
        precedence_of(outline, node) > kAnd && outline.mark_of(node) != "!" &&
        !to.tokens[node.span.begin].is_literal())
      nodes.push_back(&node);
  }
  const auto distance = [&](const Node* node) {
    return std::pair(node->kind != Node::Kind::Atom,
                     std::max(node->span.begin, token) - std::min(node->span.begin, token));
  };
  stable_sort_by(nodes, distance);
  std::vector<Test> tests;
  std::set<std::string> seen;
  for (const Node* node : nodes) {
    if (seen.size() == kNearestTests) break;
    if (node->span.holds(token) || !to.can_go(node->span, token) ||
        !seen.insert(outline.text(*node)).second)
      continue;
    const Cost cost =
        node->kind == Node::Kind::Atom ? kRare - 5 : kRare + static_cast<Cost>(seen.size());
    tests.insert(tests.end(), {{outline.text(*node), cost}, {negation(to, *node), cost + 1}});
  }
  return tests;
}

void join(Proposals& to, const Node& node, Precedence with, const Test& test) {
  const Node* chain = to.parent(node);
  if (chain != nullptr && precedence_of(to.outline, *chain) == with &&
      chain->span.end == node.span.end)
    return join(to, *chain, with, test);
  to.replace(node, Edit::Kind::Condition, test.cost,
             to.operand(node, with) + to.spaced(with == kAnd ? "&&" : "||") + test.code, with);
}

// A comparison may leave out the limit, or one more word.
void complete_comparison(Proposals& to, const Node& node) {
  const Outline& outline = to.outline;
  const Node& left = outline.child(node, 0);
  const Node& right = outline.child(node, 1);
  const std::string_view mark = outline.mark_of(node);
  const std::string_view literal = to.tokens[right.span.begin].text;
  if (precedence_of(outline, node) == kRelation) {
    for (const Node* side : {&left, &right}) {
      if (to.vocabulary.limit && side->type.is_number() &&
          !to.tokens[side->span.begin].is_literal())
        join(to, node, kAnd,
             {to.written(side->span) + to.spaced("<=") + std::to_string(*to.vocabulary.limit),
              kOccasional + 5});
    }
    return;
  }
  const Precedence with = mark == "==" ? kOr : kAnd;
  const std::string start = to.written(left.span) + to.spaced(mark);
  for (const std::string& word : to.vocabulary.keywords) {
    if (literal.starts_with('"')) join(to, node, with, {start + '"' + word + '"', kOccasional});
    if (literal.starts_with('\''))
      join(to, node, with, {start + '\'' + word[0] + '\'', kOccasional + 5});
  }
  if (const auto value = outline.value_of(right.span); value && right.span.size() == 1) {
    const auto number = static_cast<long long>(*value);
    for (const long long other : {number - 1, number + 1, 0LL})
      join(to, node, with, {start + std::to_string(other), kRare - 5});
    // These may be no more than the numbers of one test.
    for (const long long other : to.vocabulary.input_numbers) {
      if (number != 0)
        join(to, node, with, {start + std::to_string(other), kFarFetched + kTypical});
    }
  }
  // Only the last test of a chain gets one more, since it would be the same edit at each.
  const Node* chain = to.parent(node);
  if (literal.starts_with('\'') && (chain == nullptr || chain->span.end == node.span.end)) {
    for (const char other : to.vocabulary.characters)
      join(to, node, with, {start + '\'' + other + '\'', kRare});
  }
  // A keyword may start as another word does, so that its second letter has to be tested too.
  const auto starts_so = [&](const std::string& word) {
    return word.size() > 1 && literal == formatted("'{}'", word[0]);
  };
  const std::vector<std::string>& words = to.vocabulary.words;
  const std::vector<std::string>& keywords = to.vocabulary.keywords;
  if (left.kind != Node::Kind::Index || none_of(keywords, starts_so) ||
      count_if(words, starts_so) < 2)
    return;
  for (const std::string& word : words) {
    if (starts_so(word))
      join(to, node, with == kOr ? kAnd : kOr,
           {formatted("{}[1]{}'{}'", to.written(outline.child(left, 0).span), to.spaced(mark),
                      word[1]),
            kCommon + 5});
  }
}

}  // namespace

void propose_conditions(Proposals& to) {
  const Outline& outline = to.outline;
  for (const Node& node : to.nodes) {
    const Node* parent = to.parent(node);
    const Precedence precedence = precedence_of(outline, node);
    const bool compares = precedence == kEquality || precedence == kRelation;
    if (compares) complete_comparison(to, node);
    if (node.use != Node::Use::Tested || node.kind == Node::Kind::Group) continue;
    if (!compares) to.replace(node, Edit::Kind::Condition, kCommon + 5, negation(to, node), kUnary);
    if (node.kind == Node::Kind::Atom && node.type == Type{"int"}) {
      for (const auto& [mark, value] : {std::pair(">=", "0"), {">", "0"}, {"==", "1"}})
        to.replace(node, Edit::Kind::Condition, kOccasional,
                   outline.text(node) + to.spaced(mark) + value, kEquality);
    }
    if (parent != nullptr && outline.mark_of(*parent) == "!") continue;
    const bool is_whole = parent == nullptr || parent->kind == Node::Kind::Choice;
    if (is_whole || compares) {
      for (const Test& test : new_tests(to, node.span.begin + node.span.size() / 2,
                                        is_whole ? kNone : kValuesForAGuard)) {
        if (precedence != kAnd && precedence != kOr)
          to.replace(node, Edit::Kind::Condition, test.cost + 3, test.code, kEquality);
        if (!is_whole) continue;
        join(to, node, kAnd, test);
        join(to, node, kOr, {test.code, test.cost + 1});
        // A test of an index has to come before its use.
        if (contains(outline.text(node), "[") && !contains_any(test.code, {"[", "=="}))
          to.replace(node, Edit::Kind::Condition, test.cost + 2,
                     test.code + to.spaced("&&") + to.operand(node, kAnd), kAnd);
      }
    }
    for (const Test& test : tests_for(to, node.span.begin)) {
      if (parent == nullptr || precedence_of(outline, *parent) != kAnd) join(to, node, kAnd, test);
      if (parent == nullptr || precedence_of(outline, *parent) != kOr) join(to, node, kOr, test);
    }
  }

  for (const Statement& statement : outline.statements) {
    if (!statement.is_simple() || statement.span.size() < 2 || statement.parent == kNone ||
        outline.has_parent(statement, Statement::Kind::If) ||
        contains_any(to.tokens.text(statement.span), {"scanf", "cin", "return 0"}))
      continue;
    std::vector<Test> tests = tests_for(to, statement.span.begin);
    for (const Test& test : new_tests(to, statement.span.begin, kValuesForAGuard))
      tests.push_back({test.code, test.cost + 4});
    for (const Test& test : tests)
      to.add(Edit::Kind::Condition, test.cost + 3,
             {{statement.span, to.guard(test.code) + to.written(statement.span)}});
  }
  // `flag = (c == 17)` also clears the flag.
  for (const Node& node : to.nodes) {
    if (outline.mark_of(node) != "=" || node.parent != kNone || node.use != Node::Use::Dropped ||
        outline.child(node, 1).type != Type{"bool"} || outline.child(node, 1).span.size() == 1)
      continue;
    to.add(Edit::Kind::Operator, kCommon + 5, {{Span::of(node.mark), "|="}});
  }
}

}  // namespace cirno
