#include "source/outline.h"

#include <algorithm>
#include <cstdlib>

#include "base/ranges.h"

namespace cirno {
namespace {

// A constant may be defined by another, and a macro by itself.
constexpr int kDeepestDefinition = 8;

std::optional<double> constant_value(const Outline& outline, Span span, int depth) {
  const Tokens& tokens = outline.tokens;
  if (span.empty() || depth > kDeepestDefinition) return std::nullopt;
  for (const auto& marks : {std::initializer_list<std::string_view>{"<<"}, {"+", "-"}, {"*"}}) {
    const std::size_t mark = tokens.find({span.begin + 1, span.end}, marks);
    if (mark == span.end || tokens.after(span.begin) > mark) continue;
    const auto left = constant_value(outline, {span.begin, mark}, depth + 1);
    // The minus stays with what follows, so that a - b + c is right.
    const auto right =
        constant_value(outline, {mark + (tokens.is(mark, "-") ? 0 : 1), span.end}, depth + 1);
    if (!left || !right) return std::nullopt;
    if (tokens.is(mark, "<<"))
      return *left * static_cast<double>(1ULL << static_cast<int>(std::clamp(*right, 0.0, 62.0)));
    return tokens.is(mark, "*") ? *left * *right : *left + *right;
  }
  if (tokens.is(span.begin, "-")) {
    const auto value = constant_value(outline, {span.begin + 1, span.end}, depth + 1);
    return value ? std::optional(-*value) : std::nullopt;
  }
  if (tokens.is(span.begin, "(")) {
    const std::size_t rest = tokens.after(span.begin);  // after a cast
    return constant_value(
        outline, rest == span.end ? Span{span.begin + 1, span.end - 1} : Span{rest, span.end},
        depth + 1);
  }
  if (span.size() > 1) return std::nullopt;
  if (tokens[span.begin].kind == Token::Kind::Number) {
    std::string digits(tokens[span.begin].text);
    std::erase(digits, '\'');
    return std::strtod(digits.c_str(), nullptr);
  }
  const std::optional<Span> definition = outline.definition_of(span.begin);
  return definition ? constant_value(outline, *definition, depth + 1) : std::nullopt;
}

}  // namespace

const Variable* Outline::variable(std::string_view name, std::size_t at) const {
  const Function* function = function_around(at);
  const Variable* best = nullptr;
  const auto named = variables_by_name.find(name);
  if (named == variables_by_name.end()) return nullptr;
  for (const std::size_t number : named->second) {
    const Variable& candidate = variables[number];
    const bool is_own_field =
        function != nullptr && !candidate.owner.empty() && candidate.owner == function->owner;
    // A macro is used anywhere, and most likely names what is global.
    const bool is_in_macro = at >= tokens.code.end && candidate.scope.end == tokens.code.end;
    if (!candidate.scope.holds(at) && !is_own_field && !is_in_macro) continue;
    if (best == nullptr || candidate.scope.size() < best->scope.size()) best = &candidate;
  }
  return best;
}

const Variable* Outline::variable_at(std::size_t token) const {
  if (!tokens.is_name(token) || tokens.is_any(token - 1, {".", "->"})) return nullptr;
  return variable(tokens[token].text, token);
}

bool Outline::is_captured(const Variable& variable, std::size_t token) const {
  const std::string_view name = variable.owner.empty() ? tokens[variable.name].text : "this";
  const auto shuts_out = [&](const Lambda& lambda) {
    const auto [begin, end] = lambda.captures;
    const bool takes_all = tokens.is_any(begin, {"&", "="}) && tokens.is_any(begin + 1, {",", "]"});
    const bool is_own = variable.name > end && variable.name < lambda.body.end;
    return lambda.body.holds(token) && !is_own && !takes_all &&
           tokens.find(lambda.captures, {name}) == end;
  };
  return (!variable.is_local && variable.owner.empty()) || none_of(lambdas, shuts_out);
}

std::vector<const Variable*> Outline::visible_at(std::size_t token) const {
  std::vector<const Variable*> visible;
  const Function* function = function_around(token);
  for (const Variable& candidate : variables) {
    const bool may_be =
        candidate.scope.holds(token) || (function != nullptr && !candidate.owner.empty());
    if (may_be && variable(tokens[candidate.name].text, token) == &candidate &&
        is_captured(candidate, token))
      visible.push_back(&candidate);
  }
  return visible;
}

const Function* Outline::function_around(std::size_t token) const {
  return function_by_token[token] == kNone ? nullptr : &functions[function_by_token[token]];
}

Span Outline::body_around(std::size_t token) const {
  const auto lambda = std::find_if(lambdas.rbegin(), lambdas.rend(),
                                   [&](const Lambda& one) { return one.body.holds(token); });
  if (lambda != lambdas.rend()) return lambda->body;
  const Function* function = function_around(token);
  return function == nullptr ? Span{} : function->body;
}

const Statement* Outline::statement_around(std::size_t token) const {
  return statement_by_token[token] == kNone ? nullptr : &statements[statement_by_token[token]];
}

bool Outline::is_in_loop(std::size_t statement) const {
  while (statement != kNone && statements[statement].kind != Statement::Kind::Loop)
    statement = statements[statement].parent;
  return statement != kNone;
}

std::optional<double> Outline::value_of(Span span) const { return constant_value(*this, span, 0); }

std::optional<Span> Outline::definition_of(std::size_t token) const {
  if (!tokens.is_name(token)) return std::nullopt;
  if (const Macro* macro = tokens.macro(tokens[token].text))
    return macro->parameters.empty() ? std::optional(macro->body) : std::nullopt;
  const Variable* named = variable_at(token);
  if (named == nullptr || !named->is_constant || !named->type.is_scalar() ||
      named->initializer.empty())
    return std::nullopt;
  return named->initializer;
}

}  // namespace cirno
