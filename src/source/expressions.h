// This code reads expressions into the nodes of an outline.
#pragma once

#include <set>

#include "source/outline.h"

namespace cirno {

// This says how tightly an operator binds. Those between are the binary ones, in the language's
// order.
enum Precedence : int {
  kComma = 1,
  kAssignment,
  kOr,
  kAnd,
  kBitOr,
  kBitXor,
  kBitAnd,
  kEquality,
  kRelation,
  kShift,
  kSum,
  kProduct,
  kUnary,
  kPrimary
};

std::optional<Precedence> binary_precedence(std::string_view mark);
Precedence precedence_of(const Outline& outline, const Node& node);

// Returns the token after the <...> that starts here, if that can be a template's arguments.
std::optional<std::size_t> after_template_arguments(const Tokens& tokens, std::size_t opening);

// Adds nothing if the span is no expression. The outline has its variables and functions already.
void add_expression(Outline& outline, Span span, Node::Use use,
                    const std::set<std::string_view>& type_words);

}  // namespace cirno
