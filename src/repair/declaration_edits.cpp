// A copy for a reference, a type that is too narrow, a variable that is never set, and an array
// that is too small.

#include "base/ranges.h"
#include "repair/proposals.h"
#include "source/source_text.h"

namespace cirno {
namespace {

// Whether something is written to it, or to a part of it.
bool is_written_to(const Outline& outline, const Variable& variable) {
  return any_of(outline.nodes, [&](const Node& node) {
    if (!variable.scope.holds(node.span) || outline.variable_at(node.span.begin) != &variable)
      return false;
    if (node.use == Node::Use::Written) return true;
    const Node* call = node.parent == kNone ? nullptr : &outline.nodes[node.parent];
    return call != nullptr && call->kind == Node::Kind::Call && call->use == Node::Use::Dropped &&
           !variable.type.is_scalar() && !outline.tokens.is_any(call->mark - 1, {"printf", "puts"});
  });
}

bool is_passed_on(const Outline& outline, const Variable& variable) {
  return any_of(outline.nodes, [&](const Node& node) {
    return outline.has_parent(node, Node::Kind::Call) && node.kind != Node::Kind::Index &&
           variable.scope.holds(node.span) && outline.variable_at(node.span.begin) == &variable;
  });
}

void change_reference(Proposals& to, const Variable& variable) {
  const Tokens& tokens = to.tokens;
  if (!variable.is_local || variable.type.rank > 0) return;
  if (variable.is_reference) {
    if (!variable.is_parameter)
      to.add(Edit::Kind::Declaration, kOccasional, {{{variable.declarator, variable.name}, ""}});
    return;
  }
  const Span value = variable.initializer;
  const bool is_copy =
      variable.is_parameter || tokens.is(variable.name + 1, ":") ||
      (!value.empty() && to.outline.variable_at(value.begin) != nullptr &&
       tokens.find(value, {"+", "-", "*", "/", "%", "?", "==", "<", ">"}) == value.end);
  if (!is_copy || variable.is_constant || tokens.is(variable.name - 1, "[")) return;
  const bool is_struct = !variable.type.is_scalar() && variable.type.name != "string";
  const bool is_written = is_written_to(to.outline, variable);
  if (is_written || (is_struct && is_passed_on(to.outline, variable)))
    to.add(Edit::Kind::Declaration,
           !is_written ? kCommon + 5
           : is_struct ? kTypical
                       : kCommon,
           {{Span::of(variable.name), '&' + to.name(variable)}});
}

// A local variable hides the member or the global that she meant to set.
void unhide(Proposals& to, const Variable& variable) {
  const Variable* outer = to.outline.variable(to.tokens[variable.name].text, variable.words.begin);
  if (variable.is_local && !variable.is_parameter && outer != nullptr && outer != &variable &&
      !outer->is_constant && variable.words.end == variable.name &&
      to.tokens.is(variable.name + 1, "=") && to.tokens.is(variable.initializer.end, ";"))
    to.add(Edit::Kind::Declaration,
           to.tokens.is(variable.words.begin - 2, "for") ? kOccasional : kTypical + 5,
           {{variable.words, ""}});
}

// Says whether her code surely sets the variable before it reads it.
bool is_set_first(const Proposals& to, const Variable& variable) {
  const Outline& outline = to.outline;
  std::size_t use = variable.scope.begin;
  while (use < variable.scope.end && outline.variable_at(use) != &variable) ++use;
  if (use == variable.scope.end || to.tokens.is_any(use - 1, {"&", ">>"}) ||
      to.tokens.is(use - 2, "for"))
    return true;
  return to.tokens.is(use + 1, "=") &&
         !has_word(to.tokens.text({use + 1, to.tokens.find({use, variable.scope.end}, {";"})}),
                   {to.tokens[use].text}) &&
         outline.statement_around(use)->parent == outline.statement_around(variable.name)->parent;
}

void initialize(Proposals& to, const Variable& variable) {
  const Statement* statement = to.outline.statement_around(variable.name);
  const std::size_t last =
      variable.dimensions.empty() ? variable.name : variable.dimensions.back().end;
  const auto is_fixed = [&](Span dimension) { return to.outline.value_of(dimension).has_value(); };
  if (variable.is_parameter || !variable.owner.empty() || !Type{variable.type.name}.is_scalar() ||
      variable.is_pointer || !to.tokens.is_any(last + 1, {",", ";"}) || statement == nullptr ||
      statement->kind != Statement::Kind::Declaration || !all_of(variable.dimensions, is_fixed))
    return;
  const auto add = [&](Cost cost, const char* value) {
    to.add(Edit::Kind::Initializer, cost,
           {{Span::of(last), to.written(last) + to.spaced("=") + value}});
  };
  const Cost cost = is_set_first(to, variable) ? kRare : kOccasional + 4;
  if (!variable.dimensions.empty()) return add(cost + 1, "{0}");
  add(cost, "0");
  for (const char* value : {"1", "-1"}) add(kRare + 2, value);
}

void change_type(Proposals& to, const Variable& variable) {
  const Tokens& tokens = to.tokens;
  Span words = Span::before(variable.declarator);
  while (tokens.is_any(words.begin - 1,
                       {"char", "unsigned", "signed", "short", "int", "bool", "size_t"}))
    --words.begin;
  if (tokens.is(words.begin - 1, "static") && variable.is_local)
    to.add(Edit::Kind::Declaration, kCommon + 5, {{Span::of(words.begin - 1), ""}});
  if (tokens.is(words.begin, "short")) to.add(Edit::Kind::Declaration, kCommon, {{words, "int"}});
  const auto takes_a_number = [&](const Node& node) {
    return node.kind == Node::Kind::Binary && precedence_of(to.outline, node) == kAssignment &&
           to.outline.variable_at(node.span.begin) == &variable &&
           to.outline.child(node, 1).type == Type{"int"} &&
           to.outline.value_of(to.outline.child(node, 1).span).value_or(-1) < 0;
  };
  if (!words.empty() && !tokens.is(words.begin, "int") && any_of(to.outline.nodes, takes_a_number))
    to.add(Edit::Kind::Declaration, kCommon + 5, {{words, "int"}});
}

// Students give an array a few places to spare.
constexpr std::size_t kSpare = 5;

std::size_t ample_size(const Variable& array, double size, const Vocabulary& vocabulary) {
  // A longer array of characters holds a list or the whole output, and no word.
  constexpr double kLongestWord = 1'000;
  constexpr double kShortestGuessAtList = 1.0 / 30;
  if (array.type.name == "char" && array.dimensions.size() == 1 && size > kLongestWord) {
    const auto list = static_cast<double>(vocabulary.longest_list);
    if (size < list && size >= kShortestGuessAtList * list) return vocabulary.longest_list + kSpare;
    if (vocabulary.longest_output > 0) return vocabulary.longest_output;
  }
  for (const std::size_t needed : vocabulary.array_sizes) {
    if (size < static_cast<double>(needed + 2)) return needed + kSpare;
  }
  return 0;
}

void enlarge(Proposals& to, const Variable& array) {
  for (Span dimension : array.dimensions) {
    const std::optional<double> size = to.outline.value_of(dimension);
    if (!size && !dimension.empty())
      to.add(Edit::Kind::Size, kRare - 2,
             {{dimension, to.written(dimension) + to.spaced("+") + std::to_string(kSpare)}});
    const std::size_t ample = size ? ample_size(array, *size, to.vocabulary) : 0;
    if (ample == 0) continue;
    // A named size is changed where it is given, unless the code counts with it too.
    const std::optional<Span> definition = to.outline.definition_of(dimension.begin);
    const auto counts_with_it = [&](const Node& node) {
      return node.span.size() == 1 &&
             to.tokens.is(node.span.begin, to.tokens[dimension.begin].text);
    };
    if (definition && (*size > kSpare || none_of(to.outline.nodes, counts_with_it)))
      dimension = *definition;
    to.add(Edit::Kind::Size, kRare, {{dimension, std::to_string(ample)}});
    // A table of several dimensions cannot grow that much.
    if (const auto twice = 2 * static_cast<std::size_t>(*size) + kSpare;
        twice < ample && to.vocabulary.is_learnt())
      to.add(Edit::Kind::Size, kRare + (array.dimensions.size() > 1 ? -1 : 1),
             {{dimension, std::to_string(twice)}});
  }
}

}  // namespace

void propose_declarations(Proposals& to) {
  for (const Variable& variable : to.outline.variables) {
    change_reference(to, variable);
    change_type(to, variable);
    if (!variable.is_parameter) enlarge(to, variable);
    unhide(to, variable);
    initialize(to, variable);
  }
}

}  // namespace cirno
