// These edits add an operand or a function to an expression, or move its brackets.
#include <set>

#include "base/formatted.h"
#include "repair/proposals.h"

namespace cirno {
namespace {

using Kind = Edit::Kind;

bool is_read(const Proposals& to, const Node& node) {
  const Node* parent = to.parent(node);
  return node.use == Node::Use::Read ||
         (parent != nullptr && node.span.begin > parent->mark && to.callee(*parent) != "scanf" &&
          (parent->kind == Node::Kind::Call || to.outline.mark_of(*parent) == "<<"));
}

// Lists the numbers that she takes remainders by.
std::set<std::string> moduli(const Proposals& to) {
  constexpr std::size_t kMostModuli = 3;
  std::set<std::string> found;
  for (const Node& node : to.nodes) {
    if (node.kind == Node::Kind::Binary && to.outline.mark_of(node).starts_with('%') &&
        found.size() < kMostModuli && to.outline.value_of(to.outline.child(node, 1).span))
      found.insert(to.outline.text(to.outline.child(node, 1)));
  }
  // Her letters may have to wrap round the alphabet.
  if (contains_any(to.tokens.bytes, {"'z'", "'Z'", "122"})) found.insert("26");
  return found;
}

class Operands {
 public:
  Operands(Proposals& to, const Node& node) : to_(to), node_(node), parent_(to.parent(node)) {}

  void add_to_iterator() {
    for (const std::string_view mark : {"+", "-"}) extend(kOccasional + 2, mark, "1");
    for (const Node* other : to_.operands_near(node_.span.begin)) {
      if (other->type == Type{"int"}) extend(kOccasional + 2, "+", to_.outline.text(*other));
    }
  }

  void add_to_number(const std::set<std::string>& moduli) {
    const bool is_whole = node_.type.name != "double";
    const bool is_in_sum = is_in(kSum);
    const std::string code = to_.written(node_.span);
    const bool is_index = to_.outline.has_parent(node_, Node::Kind::Index);
    if (!is_index) replace(kOccasional + 5, "-" + to_.operand(node_, kPrimary), kUnary);
    if (is_in_sum && node_.span.begin < parent_->mark) extend(kOccasional + 5, "*", "10");
    if (is_index && node_.kind == Node::Kind::Atom) {
      replace(kOccasional + 5, code + "++", kPrimary);
      replace(kOccasional + 5, "++" + code, kUnary);
    }
    if (!is_in_sum) {
      for (const std::string_view mark : {"+", "-"}) extend(kCommon + 6, mark, "1");
      for (const std::string_view mark : {"+", "-"}) extend(kRare + 3, mark, "2");
    }
    for (const std::string_view mark : {"*", "/"}) extend(kRare - 3, mark, "2");
    if (node_.kind == Node::Kind::Atom && !is_index) extend(kRare - 3, "*", code);
    if (node_.type.name == "char") {
      for (const char* zero : {"'0'", "'a'"}) {
        for (const std::string_view mark : {"+", "-"}) extend(kRare - 3, mark, zero);
      }
    } else if (!is_index && !is_in_sum) {
      add_function(is_whole);
    }
    for (const std::string& modulus : moduli) {
      if (is_whole) extend(kRare - 5, "%", modulus);
    }
    add_values_near(is_in_sum, is_index);
  }

 private:
  bool is_in(Precedence precedence) const {
    return parent_ != nullptr && precedence_of(to_.outline, *parent_) == precedence;
  }
  void replace(Cost cost, std::string code, int precedence) {
    to_.replace(node_, Kind::Operator, cost, std::move(code), precedence);
  }
  void extend(Cost cost, std::string_view mark, std::string_view more) {
    const Precedence precedence = binary_precedence(mark).value();
    replace(cost, to_.operand(node_, precedence) + to_.spaced(mark) + std::string(more),
            precedence);
  }

  void add_function(bool is_whole) {
    const std::string code = to_.written(node_.span);
    const bool has_library =
        to_.is_cpp() || contains(to_.tokens.bytes, is_whole ? "stdlib.h" : "math.h");
    const std::string self = to_.operand(node_, kSum);
    const Cost cost = to_.outline.mark_of(node_) == "-" ? kOccasional : kRare;
    if (has_library) {
      replace(cost,
              formatted("{}({})",
                        !is_whole            ? "fabs"
                        : node_.type.is_wide ? "llabs"
                                             : "abs",
                        code),
              kPrimary);
    } else {
      replace(cost + 2,
              formatted("{0}{1}0{2}-{3}{4}{0}", self, to_.spaced("<"), to_.spaced("?"),
                        to_.operand(node_, kPrimary), to_.spaced(":")),
              kAssignment);
    }
    replace(cost + 3,
            formatted("{0}{1}0{2}{0}{3}0", self, to_.spaced(">"), to_.spaced("?"), to_.spaced(":")),
            kAssignment);
    if (!is_whole) extend(kRare, "+", "1e-9");
    if (!is_whole) extend(kRare, "+", "0.5");
  }

  void add_values_near(bool is_in_sum, bool is_index) {
    Cost cost = kRare + 3;
    const bool is_whole_value = parent_ == nullptr || parent_->kind == Node::Kind::Call ||
                                is_in(kAssignment) || to_.outline.mark_of(*parent_) == "<<";
    for (const Node* other : to_.operands_near(node_.span.begin)) {
      const std::string code = to_.outline.text(*other);
      const bool are_whole = other->type.name != "double" && node_.type.name != "double";
      if (other->type.name == "bool" || (is_index && !are_whole) || node_.span == other->span)
        continue;
      ++cost;
      if (node_.kind != Node::Kind::Atom) to_.replace(node_, Kind::Name, cost, code);
      if (!is_in_sum) extend(cost, "+", code);
      if (!is_in_sum) extend(cost + 2, "-", code);
      if (are_whole) extend(cost + 5, "%", code);
      if (is_index) continue;
      extend(cost + 6, "*", code);
      extend(cost + 10, "/", code);
      if (!is_whole_value || other->type != node_.type) continue;
      for (const char* mark : {"<", ">"}) {
        if (to_.is_cpp() && other->type.is_wide == node_.type.is_wide) {
          replace(cost + 6,
                  formatted("std::{}({}, {})", mark[0] == '<' ? "min" : "max",
                            to_.written(node_.span), code),
                  kPrimary);
        } else {
          replace(cost + 8,
                  formatted("{0}{1}{2}{3}{0}{4}{2}", to_.operand(node_, kSum), to_.spaced(mark),
                            code, to_.spaced("?"), to_.spaced(":")),
                  kAssignment);
        }
      }
    }
  }

  Proposals& to_;
  const Node& node_;
  const Node* parent_;
};

// She expects another operator to bind first, or an operator to mean something else.
void regroup(Proposals& to, const Node& node) {
  const Outline& outline = to.outline;
  const Node& left = outline.child(node, 0);
  const Node& right = outline.child(node, 1);
  const std::string_view mark = outline.mark_of(node);
  const Precedence precedence = precedence_of(outline, node);
  const auto bracket = [&](Span span) {
    to.add(Kind::Operator, kOccasional + 2,
           {{node.span, to.written({node.span.begin, span.begin}) + '(' + to.written(span) + ')' +
                            to.written({span.end, node.span.end})}});
  };
  // `a < b < c`
  if (precedence == kRelation && precedence_of(outline, left) == kRelation)
    to.replace(node, Kind::Condition, kTypical - 2,
               to.written(left.span) + to.spaced("&&") +
                   to.written({outline.child(left, 1).span.begin, node.span.end}),
               kAnd);
  const bool is_arithmetic = precedence >= kShift && node.type.is_scalar();
  if (!is_arithmetic && precedence != kOr && !(precedence >= kBitOr && precedence <= kBitAnd))
    return;
  const auto regroups = [&](const Node& part) {
    return part.kind == Node::Kind::Binary && precedence_of(outline, part) > kAssignment &&
           (outline.mark_of(part) != mark || mark == "-" || mark == "/") &&
           (precedence != kOr || precedence_of(outline, part) == kAnd);
  };
  if (regroups(left)) bracket({outline.child(left, 1).span.begin, node.span.end});
  if (regroups(right)) bracket({node.span.begin, outline.child(right, 0).span.end});
  if (mark == "^" && outline.text(right).starts_with('2'))
    to.replace(node, Kind::Operator, kTypical,
               to.operand(left, kProduct) + to.spaced("*") + to.operand(left, kUnary) +
                   to.written({right.span.begin + 1, right.span.end}),
               kSum);
  if (mark == "/" && node.type.is_number()) {
    const std::string divisor = to.operand(right, kUnary);
    const std::string more = divisor == "2" ? "1" : divisor + to.spaced("-") + "1";
    to.replace(
        node, Kind::Operator, kOccasional,
        '(' + to.operand(left.kind == Node::Kind::Group ? outline.child(left, 0) : left, kSum) +
            to.spaced("+") + more + ')' + to.spaced("/") + divisor,
        kProduct);
  }
}

}  // namespace

void propose_expressions(Proposals& to) {
  const std::set<std::string> known_moduli = moduli(to);
  for (const Node& node : to.nodes) {
    const Node* parent = to.parent(node);
    if (node.kind == Node::Kind::Binary) regroup(to, node);
    if (node.kind == Node::Kind::Group && to.outline.has_parent(node, Node::Kind::Binary) &&
        precedence_of(to.outline, to.outline.child(node, 0)) <=
            precedence_of(to.outline, *parent) &&
        precedence_of(to.outline, to.outline.child(node, 0)) > kAssignment)
      to.add(Kind::Operator, kRare - 5,
             {{parent->span, to.written({parent->span.begin, node.span.begin}) +
                                 to.written(to.outline.child(node, 0).span) +
                                 to.written({node.span.end, parent->span.end})}});
    const bool is_pointer =
        node.type.rank == 1 && parent != nullptr && to.callee(*parent).ends_with("sort");
    if (is_pointer || to.callee(node) == "begin" || to.callee(node) == "end")
      Operands(to, node).add_to_iterator();
    const bool is_literal =
        node.kind == Node::Kind::Atom && to.tokens[node.span.begin].is_literal();
    if (node.type.is_scalar() && node.type.name != "bool" && is_read(to, node) &&
        node.kind != Node::Kind::Group && !is_literal)
      Operands(to, node).add_to_number(known_moduli);
  }
}

}  // namespace cirno
