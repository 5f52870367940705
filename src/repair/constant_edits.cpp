// These edits change a number or a letter, in code or in a table.
#include <cmath>
#include <set>

#include "base/formatted.h"
#include "base/strings.h"
#include "repair/proposals.h"

namespace cirno {
namespace {

constexpr std::size_t kNearestValues = 8;
// A number up to this may be a rank in an order.
constexpr long long kHighestRank = 5;
// A number past this may be meant as larger than any other.
constexpr long long kLooksLarge = 32;

// The whole expression, or the call, that a literal is a part of.
const Node& surroundings(const Outline& outline, const Node& node) {
  const Node* around = &node;
  while (around->parent != kNone && around->kind != Node::Kind::Call)
    around = &outline.nodes[around->parent];
  return *around;
}

void change_number(Proposals& to, const Node& node, long long value) {
  const std::set<long long>& known = to.vocabulary.numbers;
  const long long beyond = to.vocabulary.beyond_any_value;
  const Outline& outline = to.outline;
  const auto change_to = [&](long long other, Cost cost, Edit::Kind kind = Edit::Kind::Constant) {
    to.replace(node, kind, cost, std::to_string(other), other < 0 ? kUnary : kPrimary);
  };
  const Node* parent = to.parent(node);
  const bool is_in_table = outline.has_parent(node, Node::Kind::List);
  const bool is_assigned = parent != nullptr && outline.mark_of(*parent) == "=";
  const bool is_index = outline.has_parent(node, Node::Kind::Index);
  const bool is_operand = outline.has_parent(node, Node::Kind::Binary);
  for (const long long step : {-1, 1}) change_to(value + step, kTypical + 3);
  for (const long long step : {-2, 2}) change_to(value + step, kRare - 5);
  for (const long long other : {2 * value, value / 2, 10 * value, value / 10}) {
    if (std::llabs(value) > 1 && !is_index) change_to(other, kOccasional + 6);
  }
  for (const long long step : {-3, 3}) change_to(value + step, kRare + 4);
  for (const long long other : to.vocabulary.input_numbers) {
    if (parent != nullptr && precedence_of(outline, *parent) == kEquality)
      change_to(other, kFarFetched + kTypical);
  }
  if (value >= 0 && value <= 9 && is_operand && outline.child(*parent, 0).type == Type{"char"})
    to.replace(node, Edit::Kind::Constant, kTypical, formatted("'{}'", value));
  if (!is_index) change_to(-value, kCommon - 2);
  for (const long long plain : {0, 1}) change_to(plain, kCommon + 5);
  if (!is_index && (!is_operand || is_assigned)) {
    change_to(-beyond, value <= 0 ? kCommon : kRare, Edit::Kind::StartValue);
    change_to(beyond, value > kLooksLarge ? kCommon : kRare, Edit::Kind::StartValue);
    if (to.vocabulary.has_large_numbers) {
      for (const char* huge : {"1000000000000000000LL", "-1000000000000000000LL"})
        to.replace(node, Edit::Kind::StartValue, kOccasional, huge, kUnary, true);
    }
  }
  if (std::llabs(value) > 1 || is_in_table) {
    const std::string digits = std::to_string(std::llabs(value));
    for (const long long other : known) {
      const bool looks_alike =
          contains(digits, std::to_string(other)) || contains(std::to_string(other), digits);
      change_to(value < 0 ? -other : other, looks_alike                            ? kCommon + 2
                                            : is_in_table && known.contains(value) ? kOccasional
                                                                                   : kRare - 5);
    }
  }
  const bool may_be_rank =
      is_in_table || (parent == nullptr ? to.tokens.is(node.span.begin - 1, "return")
                                        : parent->kind == Node::Kind::Choice);
  for (long long rank = 0;
       may_be_rank && value >= 0 && value <= kHighestRank && rank <= kHighestRank; ++rank)
    change_to(rank, kOccasional + 5, Edit::Kind::Order);
  if (is_in_table) return;
  for (const Node* other : to.operands_near(node.span.begin)) {
    const std::string code = outline.text(*other);
    if (!other->type.is_number()) continue;
    to.replace(node, Edit::Kind::Name, other->kind == Node::Kind::Atom ? kOccasional + 4 : kRare,
               code);
    for (const char* mark : {"+", "-"}) {
      if (other->kind == Node::Kind::Atom && (parent == nullptr || is_assigned || is_index))
        to.replace(node, Edit::Kind::Name, kRare + 3, code + to.spaced(mark) + "1", kSum);
    }
  }
  std::size_t count = 0;
  for (const Variable* variable : to.variables_near(node.span.begin)) {
    if (variable->type == Type{"int"} && ++count <= kNearestValues)
      to.replace(node, Edit::Kind::Name, is_index ? kOccasional + 4 : kRare + 2,
                 to.name(*variable));
  }
  if (!is_assigned || !outline.child(*parent, 0).type.is_number()) return;
  const std::string target = to.written(outline.child(*parent, 0).span);
  for (const char* mark : {"-", "!"})
    to.replace(node, Edit::Kind::Operator, kCommon + 2, mark + target, kUnary);
  for (const char* mark : {"++", "--"})
    to.replace(*parent, Edit::Kind::Operator, kOccasional, target + mark);
}

void change_character(Proposals& to, const Node& node) {
  const std::string_view text = to.tokens[node.span.begin].text;
  if (text.size() != 3) return;
  std::set<char> others{to_upper(text[1])};
  if (is_digit(text[1]) || text[1] == 'O') others.insert({'0', '1', '2', '9'});
  if (is_letter(text[1])) {
    for (const std::string& word : to.vocabulary.words) others.insert(word[0]);
    for (const Token& token : to.tokens.list) {
      if (token.kind == Token::Kind::Character && is_letter(token.text[1]))
        others.insert(token.text[1]);
    }
  }
  for (const char other : others)
    to.replace(node, Edit::Kind::Constant, kCommon + 2, formatted("'{}'", other));
  for (const char other :
       to.vocabulary.characters + static_cast<char>(is_letter(text[1]) ? text[1] ^ ' ' : text[1]))
    to.replace(node, Edit::Kind::Constant, kOccasional + 6, formatted("'{}'", other));
  // She has put a number or a variable in quotes.
  if (is_digit(text[1]) || to.outline.variable(text.substr(1, 1), node.span.begin) != nullptr)
    to.replace(node, Edit::Kind::Constant, kCommon, std::string(1, text[1]), kPrimary, true);
}

}  // namespace

void propose_constants(Proposals& to) {
  const Outline& outline = to.outline;
  for (const Node& node : to.nodes) {
    const bool is_negative = node.kind == Node::Kind::Prefix && outline.mark_of(node) == "-";
    const Token& token = to.tokens[node.span.end - 1];
    if (node.span.size() != (is_negative ? 2 : 1) || !token.is_literal()) continue;
    const Node* parent = to.parent(node);
    if (parent != nullptr && parent->span.size() == 2 && outline.mark_of(*parent) == "-") continue;
    const Node& around = surroundings(outline, node);
    if (around.kind == Node::Kind::Call &&
        to.tokens.is_any(around.mark - 1, {"tie", "sync_with_stdio"}))
      continue;
    if (token.kind == Token::Kind::Character) change_character(to, node);
    if (token.kind == Token::Kind::Name)
      to.replace(node, Edit::Kind::Constant, kTypical + 3, token.text == "true" ? "false" : "true");
    const std::optional<double> value = outline.value_of(node.span);
    constexpr double kLargestExact = 1e15;
    if (value && node.type.name == "double" && *value != std::round(*value)) {
      for (const double factor : {0.01, 100.0, 0.0, 2.0})
        to.replace(node, Edit::Kind::Constant, kOccasional, formatted("{:#.3g}", *value * factor),
                   kUnary);
    }
    if (value && std::abs(*value) < kLargestExact) change_number(to, node, std::llround(*value));
  }
}

}  // namespace cirno
