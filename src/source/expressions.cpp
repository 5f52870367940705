#include "source/expressions.h"

#include <array>
#include <utility>

#include "base/ranges.h"
#include "source/types.h"

namespace cirno {
namespace {

class ExpressionReader {
 public:
  ExpressionReader(Outline& outline, const std::set<std::string_view>& type_words)
      : outline_(outline), tokens_(outline.tokens), type_words_(type_words) {}

  // kNone, here and below, where the tokens are no expression.
  std::size_t whole(Span span) {
    const Span outer = std::exchange(rest_, span);
    const std::size_t node = binary(kComma);
    const bool took_all = std::exchange(rest_, outer).empty();
    return took_all ? node : kNone;
  }

 private:
  using Kind = Node::Kind;
  static constexpr int kDeepest = 300;

  bool next_is(std::initializer_list<std::string_view> texts) const {
    return !rest_.empty() && tokens_.is_any(rest_.begin, texts);
  }

  std::size_t add(Kind kind, std::size_t begin, std::size_t mark,
                  std::vector<std::size_t> children) {
    if (has_item(children, kNone)) return kNone;
    for (const std::size_t child : children) outline_.nodes[child].parent = outline_.nodes.size();
    Node node{kind, {begin, rest_.begin}, mark, std::move(children)};
    node.type = type_of(outline_, node);
    outline_.nodes.push_back(std::move(node));
    return outline_.nodes.size() - 1;
  }

  Span take_brackets() {
    return tokens_.inside(std::exchange(rest_.begin, tokens_.after(rest_.begin)));
  }

  std::vector<std::size_t> with_items(std::vector<std::size_t> nodes, Span span) {
    const Span outer = std::exchange(rest_, span);
    while (!rest_.empty() && (nodes.empty() || nodes.back() != kNone)) {
      nodes.push_back(binary(kAssignment));
      if (!rest_.empty() && !tokens_.is(rest_.begin++, ",")) nodes.push_back(kNone);
    }
    rest_ = outer;
    return nodes;
  }

  std::size_t binary(int least) {
    const std::size_t begin = rest_.begin;
    std::size_t left = unary();
    while (left != kNone && !rest_.empty()) {
      const std::size_t mark = rest_.begin;
      const bool is_choice = next_is({"?"});
      const auto precedence = is_choice ? kAssignment : binary_precedence(tokens_[mark].text);
      if (!precedence || *precedence < least) break;
      if (++depth_ > kDeepest) return kNone;
      ++rest_.begin;
      std::vector<std::size_t> operands{left};
      if (is_choice) {
        operands.push_back(binary(kComma));
        if (!next_is({":"})) return kNone;
        ++rest_.begin;
      }
      operands.push_back(binary(*precedence == kAssignment ? kAssignment : *precedence + 1));
      left = add(is_choice ? Kind::Choice : Kind::Binary, begin, mark, std::move(operands));
      --depth_;
    }
    return left;
  }

  bool next_is_cast() const {
    if (!next_is({"("}) || tokens_.after(rest_.begin) >= rest_.end) return false;
    const std::size_t first = rest_.begin + 1;
    return type_words_.contains(tokens_[first].text) &&
           !tokens_.is_any(first + 1, {"(", "{", "::"});
  }

  std::size_t unary() {
    const std::size_t begin = rest_.begin;
    const bool is_cast = next_is_cast();
    if (!is_cast && !next_is({"!", "-", "+", "~", "*", "&", "++", "--", "not"})) return postfix();
    if (++depth_ > kDeepest) return kNone;
    rest_.begin = tokens_.after(begin);
    const std::size_t operand = unary();
    --depth_;
    return add(is_cast ? Kind::Cast : Kind::Prefix, begin, begin, {operand});
  }

  std::size_t postfix() {
    const std::size_t begin = rest_.begin;
    std::size_t node = primary();
    while (node != kNone && next_is({"(", "{", "[", ".", "->", "++", "--"})) {
      const std::size_t mark = rest_.begin;
      if (next_is({"(", "{"})) {
        node = add(Kind::Call, begin, mark, with_items({node}, take_brackets()));
      } else if (next_is({"["})) {
        node = add(Kind::Index, begin, mark, {node, whole(take_brackets())});
      } else {
        const bool is_member = next_is({".", "->"});
        rest_.begin += is_member ? 2 : 1;
        if (rest_.begin > rest_.end) return kNone;
        node = add(is_member ? Kind::Member : Kind::Postfix, begin, mark, {node});
      }
    }
    return node;
  }

  std::size_t primary() {
    const std::size_t begin = rest_.begin;
    if (rest_.empty()) return kNone;
    if (next_is({"("})) return add(Kind::Group, begin, begin, {whole(take_brackets())});
    if (next_is({"{"})) return add(Kind::List, begin, begin, with_items({}, take_brackets()));
    if (next_is({"["})) {  // a lambda, whose body is read as statements
      rest_.begin = tokens_.find(rest_, {"{"});
      if (rest_.empty()) return kNone;
      take_brackets();
    } else if (next_is({"sizeof"}) && rest_.size() > 1) {
      rest_.begin = tokens_.after(begin + 1);
    } else if (tokens_[begin].is_literal()) {
      ++rest_.begin;
      while (!rest_.empty() && tokens_[rest_.begin].kind == Token::Kind::String) ++rest_.begin;
    } else if (!take_name()) {
      return kNone;
    }
    return add(Kind::Atom, begin, kNone, {});
  }

  bool take_name() {
    do {
      if (next_is({"::"})) ++rest_.begin;
      if (rest_.empty() || !tokens_.is_name(rest_.begin)) return false;
      const bool is_variable = outline_.variable_at(rest_.begin++) != nullptr;
      const auto end = is_variable ? std::nullopt : after_template_arguments(tokens_, rest_.begin);
      if (end && *end < rest_.end && tokens_.is_any(*end, {"(", "{", "::"})) rest_.begin = *end;
    } while (next_is({"::"}));
    return true;
  }

  Outline& outline_;
  const Tokens& tokens_;
  const std::set<std::string_view>& type_words_;
  Span rest_;
  int depth_ = 0;
};

Node::Use use_of_child(const Outline& outline, const Node& node, std::size_t number) {
  using Use = Node::Use;
  const std::string_view mark = outline.mark_of(node);
  switch (node.kind) {
    case Node::Kind::Group: return node.use;
    case Node::Kind::Cast:
    case Node::Kind::List: return Use::Read;
    case Node::Kind::Index: return number == 0 ? Use::Other : Use::Read;
    case Node::Kind::Choice: return number == 0 ? Use::Tested : node.use;
    case Node::Kind::Postfix: return Use::Written;
    case Node::Kind::Prefix:
      if (mark == "!" || mark == "not") return Use::Tested;
      return mark == "++" || mark == "--" || mark == "&" ? Use::Written : Use::Read;
    case Node::Kind::Binary: break;
    default: return Use::Other;
  }
  const Precedence precedence = precedence_of(outline, node);
  if (precedence == kComma) return number == 0 ? Use::Dropped : node.use;
  if (precedence == kAssignment) return number == 0 ? Use::Written : Use::Read;
  if (precedence == kAnd || precedence == kOr) return Use::Tested;
  if (precedence == kShift && !outline.child(node, 0).type.is_scalar())
    return mark == ">>" ? Use::Written : Use::Other;  // a stream
  return Use::Read;
}

}  // namespace

std::optional<Precedence> binary_precedence(std::string_view mark) {
  constexpr std::array<std::string_view, kUnary - kComma> kLevels = {
      " , ",         " = += -= *= /= %= &= |= ^= <<= >>= ",
      " || or ",     " && and ",
      " | ",         " ^ ",
      " & ",         " == != ",
      " < <= > >= ", " << >> ",
      " + - ",       " * / % "};
  const std::string word = ' ' + std::string(mark) + ' ';
  for (std::size_t level = 0; level < kLevels.size(); ++level) {
    if (kLevels[level].find(word) != std::string_view::npos)
      return static_cast<Precedence>(kComma + level);
  }
  return std::nullopt;
}

Precedence precedence_of(const Outline& outline, const Node& node) {
  switch (node.kind) {
    case Node::Kind::Binary: return binary_precedence(outline.mark_of(node)).value();
    case Node::Kind::Choice: return kAssignment;
    case Node::Kind::Prefix:
    case Node::Kind::Cast: return kUnary;
    default: return kPrimary;
  }
}

std::optional<std::size_t> after_template_arguments(const Tokens& tokens, std::size_t opening) {
  if (!tokens.is(opening, "<")) return std::nullopt;
  int depth = 0;
  for (std::size_t token = opening;; token = tokens.after(token)) {
    if (tokens[token].kind == Token::Kind::End ||
        tokens.is_any(token, {";", "&&", "||", ")", "]", "{", "}", "?", "="}))
      return std::nullopt;
    depth += tokens.is(token, "<")    ? 1
             : tokens.is(token, ">")  ? -1
             : tokens.is(token, ">>") ? -2
                                      : 0;
    if (depth <= 0) return token + 1;
  }
}

void add_expression(Outline& outline, Span span, Node::Use use,
                    const std::set<std::string_view>& type_words) {
  std::vector<Node>& nodes = outline.nodes;
  const std::size_t first = nodes.size();
  if (ExpressionReader(outline, type_words).whole(span) == kNone)
    return (void)nodes.erase(nodes.begin() + first, nodes.end());
  nodes.back().use = use;
  for (std::size_t i = nodes.size(); i-- > first;) {
    for (std::size_t number = 0; number < nodes[i].children.size(); ++number)
      nodes[nodes[i].children[number]].use = use_of_child(outline, nodes[i], number);
  }
}

}  // namespace cirno
