// These edits change an operator, drop an operand, or make a division round down.
#include <array>

#include "base/formatted.h"
#include "repair/proposals.h"

namespace cirno {
namespace {

struct OperatorSlip {
  std::string_view one;
  std::string_view other;
  Cost cost;
};

// Each goes both ways.
constexpr std::array<OperatorSlip, 37> kOperatorSlips = {{
    {"<", "<=", kTypical},    {">", ">=", kTypical},     {"<", ">", kCommon},
    {"<=", ">=", kCommon},    {"==", "!=", kCommon},     {"<", ">=", kOccasional},
    {">", "<=", kOccasional}, {"==", "<=", kOccasional}, {"==", ">=", kOccasional},
    {"==", "<", kOccasional}, {"==", ">", kOccasional},  {"!=", "<", kRare},
    {"!=", ">", kRare},       {"&&", "||", kCommon},     {"and", "or", kCommon},
    {"+", "-", kTypical},     {"+", "*", kCommon},       {"*", "/", kCommon},
    {"/", "%", kCommon},      {"-", "*", kRare},         {"-", "/", kRare},
    {"+=", "-=", kTypical},   {"=", "+=", kCommon},      {"=", "*=", kCommon},
    {"=", "-=", kOccasional}, {"+=", "*=", kCommon},     {"*=", "/=", kCommon},
    {"=", "^=", kCommon},     {"=", "|=", kOccasional},  {"<<", ">>", kCommon},
    {"&", "&&", kCommon},     {"|", "||", kCommon},      {"&", "|", kOccasional},
    {"^", "|", kOccasional},  {"<=", "!=", kRare},       {"/=", "%=", kCommon},
    {"+", "/", kRare},
}};

// One edit that does not compile costs a second compilation of them all.
bool suits(std::string_view mark, const Type& left, const Type& right) {
  if (contains(" % %= ^= |= & | ^ ", formatted(" {} ", mark)))
    return left.is_number() && right.is_number();
  if (mark == "=") return left == right || left.is_scalar();
  const Precedence precedence = binary_precedence(mark).value();
  if (precedence == kRelation || precedence == kEquality)
    return left.rank == 0 && (left.is_scalar() || right.is_scalar() || left.name == "string" ||
                              left.name.starts_with("pair<") || mark == "==" || mark == "!=");
  if (precedence <= kAnd && precedence != kAssignment) return true;
  return left.is_scalar() ||
         (!left.is_known() && right.is_scalar() && (mark == "+" || mark == "-")) ||
         (left.name == "string" && mark == "+=");
}

void change_binary(Proposals& to, const Node& node) {
  const Outline& outline = to.outline;
  const std::string_view mark = outline.mark_of(node);
  const Node& left = outline.child(node, 0);
  const Node& right = outline.child(node, 1);
  const Precedence precedence = precedence_of(outline, node);
  const auto change_to = [&](std::string_view other, Cost cost) {
    to.add(Edit::Kind::Operator, cost, {{Span::of(node.mark), std::string(other)}});
  };
  if (precedence == kShift && !left.type.is_scalar()) return;
  for (const auto& [one, other, cost] : kOperatorSlips) {
    const std::string_view fresh = mark == one ? other : one;
    const bool is_alike = precedence == kRelation && binary_precedence(fresh) == kRelation;
    if ((mark == one || mark == other) && (is_alike || suits(fresh, left.type, right.type)))
      change_to(fresh, cost);
  }
  if (mark == "=" && node.use == Node::Use::Tested) change_to("==", kTypical);
  if (mark == "==" && node.use == Node::Use::Dropped) change_to("=", kTypical);
  // The remainder of an odd negative number is -1.
  if (mark == "==" && outline.mark_of(left) == "%" && outline.text(right) == "1")
    to.replace(node, Edit::Kind::Halving, kTypical - 2,
               to.written(left.span) + to.spaced("!=") + "0", kEquality);
  if (mark == "=" && node.use == Node::Use::Dropped && left.type == right.type &&
      left.kind == right.kind && to.tokens.is_name(right.span.begin) &&
      precedence_of(outline, right) == kPrimary)
    to.transpose(Edit::Kind::Operator, kOccasional, left.span, right.span);
  if (precedence == kAssignment || precedence == kEquality || precedence == kRelation) return;

  for (const Node* kept : {&left, &right}) {
    if (precedence < kSum || kept->type.is_scalar() == node.type.is_scalar())
      to.replace(node, Edit::Kind::Removal, kCommon + 5, to.written(kept->span),
                 precedence_of(outline, *kept));
  }
  if (mark == "-" || mark == "/" || mark == "%" || mark == "," ||
      (precedence <= kAnd && left.kind != Node::Kind::Binary)) {
    to.add(precedence >= kSum ? Edit::Kind::Operator : Edit::Kind::Move, kOccasional,
           {{left.span, to.operand(right, precedence)},
            {right.span, to.operand(left, precedence + 1)}});
  }
  if (mark != "%") return;
  // A remainder of a negative number is negative.
  const Node& dividend = left.kind == Node::Kind::Group ? outline.child(left, 0) : left;
  const std::string plus = to.spaced("+") + to.written(right.span);
  to.replace(left, Edit::Kind::Operator, kTypical + 5, to.operand(dividend, kSum) + plus, kSum);
  to.replace(left, Edit::Kind::Operator, kCommon + 5, to.written(node.span) + plus, kSum);
}

void round_down(Proposals& to, const Node& node) {
  const Outline& outline = to.outline;
  const std::string_view mark = outline.mark_of(node);
  if (mark != "/" && mark != "/=") return;
  const Node& left = outline.child(node, 0);
  const Node& right = outline.child(node, 1);
  if (!to.vocabulary.rounds_halves_down &&
      (!to.tokens.is(right.span.begin, "2") || !node.type.is_number()))
    return;
  if (mark == "/=")
    return to.replace(node, Edit::Kind::Halving, kTypical,
                      to.written(left.span) + to.spaced(">>=") + "1", kAssignment);
  const Node* whole = &node;
  for (; whole->parent != kNone; whole = &outline.nodes[whole->parent]) {
    const Node& parent = outline.nodes[whole->parent];
    if (to.callee(parent) == "floor") {
      // The whole call is replaced, since a site keeps the type of what it stands for.
      const std::string real =
          to.tokens.is(right.span.begin, "2") ? "2.0" : "(double)" + to.operand(right, kUnary);
      const std::size_t start = to.tokens[parent.span.begin].offset;
      to.replace(parent, Edit::Kind::Halving, kTypical - 2,
                 to.written(parent.span)
                     .replace(to.tokens[right.span.begin].offset - start,
                              to.written(right.span).size(), real));
    }
    const bool is_rounding =
        parent.kind == Node::Kind::Call && parent.children.size() == 2 &&
        to.tokens.is_any(parent.mark - 1, {"floor", "ceil", "round", "trunc", "int"});
    const Precedence precedence = precedence_of(outline, parent);
    const bool is_arithmetic = precedence >= kSum && precedence != kPrimary;
    if (!is_rounding && !is_arithmetic && parent.kind != Node::Kind::Group) break;
  }
  // What is halved may be wrapped in an attempt to round: (p - 1) / 2.
  for (const Node& halved : to.nodes) {
    if (!left.span.holds(halved.span) || halved.type != Type{"int"} ||
        to.tokens[halved.span.begin].is_literal() ||
        (&halved != &left && halved.kind == Node::Kind::Group))
      continue;
    const std::string code = to.operand(halved, kProduct) + to.spaced(">>") + "1";
    to.replace(node, Edit::Kind::Halving, &halved == &left ? kTypical : kCommon, code, kShift);
    to.replace(*whole, Edit::Kind::Halving, kCommon, code, kShift);
  }
}

void change_unary(Proposals& to, const Node& node) {
  const std::string_view mark = to.outline.mark_of(node);
  const Node& operand = to.outline.child(node, 0);
  const std::string code = to.written(operand.span);
  if (mark == "!" || mark == "-" || mark == "~")
    to.replace(node, Edit::Kind::Operator, kCommon - 2, code, precedence_of(to.outline, operand));
  // A pointer and what it points to are mixed up.
  if (mark == "*" || (mark == "&" && operand.type.rank > 0))
    to.replace(node, Edit::Kind::Operator, kOccasional, code, precedence_of(to.outline, operand),
               true);
  if (mark == "*" && operand.kind == Node::Kind::Postfix)
    to.replace(node, Edit::Kind::Operator, kCommon,
               formatted("(*{}){}", to.written(to.outline.child(operand, 0).span),
                         to.outline.mark_of(operand)));
  if (mark == "!" || mark == "-")
    to.add(Edit::Kind::Operator, kOccasional, {{Span::of(node.mark), mark == "!" ? "-" : "!"}});
  if (mark != "++" && mark != "--") return;
  to.add(Edit::Kind::Operator, kCommon, {{Span::of(node.mark), mark == "++" ? "--" : "++"}});
  if (node.use == Node::Use::Dropped) {
    to.replace(node, Edit::Kind::Operator, kOccasional + 4,
               code + to.spaced(mark == "++" ? "+=" : "-=") + "2", kAssignment);
    for (const char* value : {"0", "1"})
      to.replace(node, Edit::Kind::Operator, kOccasional, code + to.spaced("=") + value,
                 kAssignment);
    return;
  }
  const std::string step(mark);
  to.replace(node, Edit::Kind::Operator, kTypical,
             node.kind == Node::Kind::Prefix ? code + step : step + code, kUnary);
  to.replace(node, Edit::Kind::Operator, kOccasional, code);
}

void change_arguments(Proposals& to, const Node& call) {
  const Outline& outline = to.outline;
  const std::size_t count = call.children.size();
  for (std::size_t i = 1; i + 1 < count; ++i) {
    const Node& one = outline.child(call, i);
    const Node& next = outline.child(call, i + 1);
    if (one.type == next.type && one.type.is_known())
      to.transpose(Edit::Kind::Name, kOccasional, one.span, next.span);
  }
  const std::size_t name = call.mark - 1;
  // What a function hands on from a call is lost without a return.
  if (const Function* function = outline.function_around(name);
      function != nullptr && call.use == Node::Use::Dropped && call.parent == kNone &&
      to.tokens.is(name, to.tokens[function->name].text) && function->result.name != "void")
    to.add(Edit::Kind::Return, kTypical + 5, {{call.span, "return " + to.written(call.span)}});
  if (count == 3 && to.tokens.is(name, "substr"))
    to.add(Edit::Kind::Removal, kCommon,
           {{{outline.child(call, 1).span.end, call.span.end - 1}, ""}});
  for (std::size_t i = 1;
       i < count && to.tokens.is_any(name, {"abs", "fabs", "sqrt", "floor", "ceil", "min", "max"});
       ++i)
    to.replace(call, Edit::Kind::Removal, kCommon + 6, to.written(outline.child(call, i).span),
               precedence_of(outline, outline.child(call, i)));
  if (count == 4 && to.tokens.is(name, "strncmp"))
    to.add(
        Edit::Kind::Name, kCommon,
        {{Span::of(name), "strcmp"}, {{outline.child(call, 2).span.end, call.span.end - 1}, ""}});
}

}  // namespace

void propose_operators(Proposals& to) {
  for (const Node& node : to.nodes) {
    if (node.kind == Node::Kind::Binary) {
      change_binary(to, node);
      round_down(to, node);
    }
    if (node.kind == Node::Kind::Prefix || node.kind == Node::Kind::Postfix) change_unary(to, node);
    if (node.kind == Node::Kind::Call) change_arguments(to, node);
  }
}

}  // namespace cirno
