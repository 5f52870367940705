// Finds the functions of a source and their statements.
#include <algorithm>

#include "base/ranges.h"
#include "source/declarations.h"
#include "source/expressions.h"
#include "source/outline.h"
#include "source/types.h"

namespace cirno {
namespace {

// This is some five times a long solution.
constexpr std::size_t kMostTokens = 15'000;
constexpr std::size_t kDeepestStatement = 200;

class OutlineReader {
 public:
  explicit OutlineReader(Outline& outline)
      : outline_(outline), tokens_(outline.tokens), declarations_(outline) {}

  bool read() {
    outline_.function_by_token.assign(tokens_.list.size(), kNone);
    outline_.statement_by_token.assign(tokens_.list.size(), kNone);
    read_scope(tokens_.code, {tokens_.code.end});
    for (std::size_t number = 0; number < outline_.statements.size(); ++number) {
      const Span span = outline_.statements[number].span;
      std::fill_n(outline_.statement_by_token.begin() + span.begin, span.size(), number);
    }
    for (const Macro& macro : tokens_.macros) read_macro(macro);
    for (const Variable& variable : outline_.variables)
      later_.emplace_back(variable.initializer, variable.is_reference ? Use::Other : Use::Read);
    // In the order of the source, so that `auto` has its type before it is used.
    stable_sort_by(later_, [](const auto& one) { return one.first.begin; });
    for (const auto& [span, use] : later_) read_expression(span, use);
    return !is_too_deep_ && !outline_.functions.empty();
  }

 private:
  using Kind = Statement::Kind;
  using Use = Node::Use;
  using Place = DeclarationReader::Place;

  void read_expression(Span span, Use use) {
    if (span.empty()) return;
    add_expression(outline_, span, use, declarations_.type_words());
    if (outline_.nodes.empty() || outline_.nodes.back().span != span) return;
    for (Variable& variable : outline_.variables) {
      if (variable.type.is_known()) continue;
      if (variable.initializer == span) variable.type = outline_.nodes.back().type;
      if (variable.name + 2 == span.begin && tokens_.is(variable.name + 1, ":"))
        variable.type = item_of(outline_.nodes.back().type);
    }
  }

  void read_macro(const Macro& macro) {
    const std::size_t first = macro.body.begin;
    if (!tokens_.is(first, "for") || !tokens_.is(first + 1, "("))
      return (void)later_.emplace_back(macro.body, Use::Other);
    const Span head = tokens_.inside(first + 1);
    const std::size_t condition = std::min(tokens_.find(head, {";"}) + 1, head.end);
    later_.emplace_back(Span{condition, tokens_.find({condition, head.end}, {";"})}, Use::Tested);
  }

  // Outside functions: a file, a namespace or a struct.
  void read_scope(Span rest, const Place& place) {
    while (rest.begin < rest.end) {
      const std::size_t first = rest.begin;
      const std::size_t stop = tokens_.find(rest, {";", "{", "=", "("});
      if (tokens_.is_any(first, {"public", "private", "protected"})) {
        rest.begin += 2;
      } else if (tokens_.is(first, "template")) {
        rest.begin = after_template_arguments(tokens_, first + 1).value_or(first + 1);
      } else if (tokens_.is_any(first, {"namespace", "extern"}) && tokens_.is(stop, "{")) {
        read_scope(tokens_.inside(stop), place);
        rest.begin = tokens_.after(stop);
      } else if (const auto end = read_type(rest, place)) {
        rest.begin = *end;
      } else if (const auto end = read_function(rest, place)) {
        rest.begin = *end;
      } else {
        const Span span{first, tokens_.find(rest, {";"})};
        declarations_.read_alias(span);
        declarations_.read(span, place);
        rest.begin = span.end + 1;
      }
    }
  }

  // A struct or an enum with its braces. Returns where it ends.
  std::optional<std::size_t> read_type(Span rest, const Place& place) {
    const bool is_alias = tokens_.is(rest.begin, "typedef");
    const std::size_t word = rest.begin + (is_alias || tokens_.is(rest.begin, "static") ? 1 : 0);
    const std::size_t brace = tokens_.find(rest, {";", "{", "=", "("});
    if (!tokens_.is_any(word, {"struct", "class", "union", "enum"}) || !tokens_.is(brace, "{"))
      return std::nullopt;
    const Span declarators{tokens_.after(brace), tokens_.find({brace, rest.end}, {";"})};
    const std::size_t named = word + (tokens_.is(word + 1, "class") ? 2 : 1);
    const std::string_view name =
        tokens_[named < brace && !is_alias ? named : declarators.begin].text;
    const bool is_enum = tokens_.is(word, "enum");
    const Type type{std::string(is_enum && named == brace && !is_alias ? "int" : name)};
    if (named < brace || is_alias) declarations_.add_type(name, type);
    if (is_enum) {
      const std::size_t known = outline_.variables.size();
      declarations_.read_declarators(tokens_.inside(brace), {type, 0, true}, {place.scope_end});
      for (std::size_t i = known; i < outline_.variables.size(); ++i)
        outline_.variables[i].initializer = {};
      outline_.enums.push_back(tokens_.inside(brace));
    } else {
      read_scope(tokens_.inside(brace), {tokens_[brace].partner, name});
    }
    if (!is_alias) declarations_.read_declarators(declarators, {type, 0}, place);
    return declarators.end + 1;
  }

  std::optional<std::size_t> read_function(Span rest, const Place& place) {
    std::size_t bracket = tokens_.find(rest, {";", "{", "=", "(", "operator"});
    if (tokens_.is(bracket, "operator") && bracket + 1 < rest.end)
      bracket = tokens_.find({tokens_.after(bracket + 1), rest.end}, {"("});
    if (bracket == rest.end || !tokens_.is(bracket, "(")) return std::nullopt;
    std::size_t brace = tokens_.find({bracket, rest.end}, {";", "{"});
    // Past a constructor's `member{value}`.
    while (brace < rest.end && tokens_.is(brace, "{") &&
           tokens_.is_any(tokens_.after(brace), {",", "{"}))
      brace = tokens_.find({tokens_.after(brace), rest.end}, {";", "{"});
    if (brace == rest.end || !tokens_.is(brace, "{")) return std::nullopt;
    // The brackets may be part of a variable's type: `function<int(int)> f = {...}`.
    if (tokens_.find({bracket, brace}, {"="}) < brace) return std::nullopt;
    const Span body{brace, tokens_.after(brace)};
    const auto result = declarations_.specifiers({rest.begin, bracket});
    const std::size_t name = bracket - 1;
    const bool is_qualified = name > 1 && tokens_.is(name - 1, "::");
    const auto owners = outline_.function_by_token.begin();
    std::replace(owners + body.begin, owners + body.end, kNone, outline_.functions.size());
    outline_.functions.push_back({name, result ? result->type : Type{},
                                  declarations_.read_parameters(tokens_.inside(bracket), body),
                                  body, is_qualified ? tokens_[name - 2].text : place.owner});
    // A constructor's `: member(value), other{value}`.
    for (std::size_t at = tokens_.find({bracket, brace}, {":"}); at < brace;
         at = tokens_.after(at)) {
      if (tokens_.is_any(at, {"(", "{"})) later_.emplace_back(tokens_.inside(at), Use::Read);
    }
    read_statement(body, kNone);
    return body.end;
  }

  // `rep(i, 1, n)`, which is followed by its body.
  bool is_loop_macro(std::size_t token) const {
    const Macro* macro = tokens_.macro(tokens_[token].text);
    return macro != nullptr && tokens_.is_any(macro->body.begin, {"for", "while"}) &&
           tokens_.after(macro->body.begin + 1) == macro->body.end;
  }

  // The first statement of `rest`. Returns where it ends.
  std::size_t read_statement(Span rest, std::size_t parent) {
    if (rest.begin >= rest.end) return rest.end;
    is_too_deep_ = is_too_deep_ || depth_ >= kDeepestStatement;
    if (is_too_deep_) return rest.end;
    const std::size_t number = outline_.statements.size();
    outline_.statements.push_back({Kind::Other, rest, parent});
    if (parent != kNone) outline_.statements[parent].children.push_back(number);
    ++depth_;
    const auto [kind, end] = read_parts(rest, number);
    --depth_;
    outline_.statements[number].kind = kind;
    return outline_.statements[number].span.end = std::min(end, rest.end);
  }

  std::pair<Kind, std::size_t> read_parts(Span rest, std::size_t number) {
    const std::size_t first = rest.begin;
    const auto body_from = [&](std::size_t token) {
      return read_statement({token, rest.end}, number);
    };
    const bool has_head = tokens_.is(first + 1, "(");
    if (tokens_.is(first, "{")) {
      for (Span left = tokens_.inside(first); !left.empty();)
        left.begin = read_statement(left, number);
      return {Kind::Block, tokens_.after(first)};
    }
    if (has_head && tokens_.is_any(first, {"if", "while"})) {
      set_condition(number, tokens_.inside(first + 1), rest.end);
      read_lambdas(tokens_.inside(first + 1));
      const std::size_t end = body_from(tokens_.after(first + 1));
      if (tokens_.is(first, "while")) return {Kind::Loop, end};
      return {Kind::If, end < rest.end && tokens_.is(end, "else") ? body_from(end + 1) : end};
    }
    if (has_head && tokens_.is(first, "switch")) {
      later_.emplace_back(tokens_.inside(first + 1), Use::Read);
      return {Kind::Other, body_from(tokens_.after(first + 1))};
    }
    if ((has_head && tokens_.is(first, "for")) || is_loop_macro(first)) {
      const std::size_t known = outline_.variables.size();
      if (has_head) read_loop_head(first, number, rest.end);
      const std::size_t counters = outline_.variables.size();
      const std::size_t end = body_from(has_head ? tokens_.after(first + 1) : first + 1);
      for (std::size_t i = known; i < counters; ++i) outline_.variables[i].scope.end = end;
      return {Kind::Loop, end};
    }
    if (tokens_.is(first, "do")) {
      const std::size_t end = body_from(first + 1);
      if (end < rest.end && tokens_.is(end + 1, "("))
        set_condition(number, tokens_.inside(end + 1), rest.end);
      return {Kind::Loop, tokens_.find({end, rest.end}, {";"}) + 1};
    }
    if (tokens_.is(first, "try") || (has_head && tokens_.is(first, "catch"))) {
      const std::size_t end = body_from(has_head ? tokens_.after(first + 1) : first + 1);
      return {Kind::Label, end};  // nothing may come between the two
    }
    if (tokens_.is(first, "case") || (tokens_.is_name(first) && tokens_.is(first + 1, ":")))
      return {Kind::Label, tokens_.find(rest, {":"}) + 1};
    if (const auto end = read_type(rest, {rest.end, {}, true})) return {Kind::Declaration, *end};
    return read_simple({first, tokens_.find(rest, {";"})}, rest.end);
  }

  std::pair<Kind, std::size_t> read_simple(Span span, std::size_t scope_end) {
    Kind kind = Kind::Plain;
    if (tokens_.is_any(span.begin, {"return", "break", "continue", "goto"})) {
      kind = Kind::Jump;
      if (tokens_.is(span.begin, "return"))
        later_.emplace_back(Span{span.begin + 1, span.end}, Use::Read);
    } else if (tokens_.is_any(span.begin, {"typedef", "using"}) ||
               declarations_.read(span, {scope_end, {}, true})) {
      kind = Kind::Declaration;
      declarations_.read_alias(span);
    } else {
      later_.emplace_back(span, Use::Dropped);
    }
    read_lambdas(span);
    return {kind, span.end + 1};
  }

  void read_lambdas(Span span) {
    for (std::size_t token = span.begin + 1; token < span.end; ++token) {
      if (!tokens_.is(token, "[") || !tokens_.is_any(token - 1, {"=", "(", ",", "return"}))
        continue;
      const std::size_t brace = tokens_.find({token, span.end}, {"{", ")"});
      if (!tokens_.is(brace, "{")) continue;
      const Span body{brace, tokens_.after(brace)};
      if (const std::size_t bracket = tokens_.after(token); tokens_.is(bracket, "("))
        declarations_.read_parameters(tokens_.inside(bracket), body);
      outline_.lambdas.push_back({tokens_.inside(token), body});
      token = read_statement(body, kNone) - 1;
    }
  }

  void set_condition(std::size_t number, Span span, std::size_t scope_end) {
    const bool may_declare = tokens_.find(span, {"="}) < span.end;
    if (may_declare && declarations_.read(span, {scope_end, {}, true})) return;
    outline_.statements[number].condition = span;
    later_.emplace_back(span, Use::Tested);
  }

  void read_loop_head(std::size_t word, std::size_t number, std::size_t scope_end) {
    const Span head = tokens_.inside(word + 1);
    const Place place{scope_end, {}, true};
    if (!tokens_.is(word, "for")) {
      const std::size_t comma = tokens_.find(head, {","});
      if (comma == head.begin + 1)
        declarations_.read_declarators({head.begin, comma}, {{"int"}, 0}, place);
      for (std::size_t at = comma + 1; at < head.end; at = later_.back().first.end + 1)
        later_.emplace_back(Span{at, tokens_.find({at, head.end}, {","})}, Use::Read);
      return;
    }
    const Span start{head.begin, tokens_.find(head, {";"})};
    if (start.end == head.end) {
      const std::size_t colon = tokens_.find(head, {":"});
      declarations_.read({head.begin, colon}, place);
      later_.emplace_back(Span{std::min(colon + 1, head.end), head.end}, Use::Other);
      return;
    }
    if (!declarations_.read(start, place)) later_.emplace_back(start, Use::Dropped);
    const Span condition{start.end + 1, tokens_.find({start.end + 1, head.end}, {";"})};
    set_condition(number, condition, scope_end);
    later_.emplace_back(Span{std::min(condition.end + 1, head.end), head.end}, Use::Dropped);
  }

  Outline& outline_;
  const Tokens& tokens_;
  DeclarationReader declarations_;
  std::vector<std::pair<Span, Use>> later_;  // expressions, which need every name to be known
  std::size_t depth_ = 0;
  bool is_too_deep_ = false;
};

}  // namespace

std::variant<Outline, Shortfall> outline_of(std::string_view bytes) {
  const auto unreadable = [](Message why) { return Shortfall{"unreadable", std::move(why)}; };
  // A compiler ends a line at a lone CR, and nothing else here does.
  for (std::size_t at = bytes.find('\r'); at != bytes.npos; at = bytes.find('\r', at + 1)) {
    if (!bytes.substr(at).starts_with("\r\n"))
      return unreadable(tr("a line of the source ends in a lone CR; save it with LF or CRLF",
                           "源文件里有只以 CR 结尾的行，请另存为 LF 或 CRLF 换行"));
  }
  std::optional<Tokens> tokens = tokens_of(bytes);
  if (!tokens)
    return unreadable(
        tr("the source's brackets or quotes do not match before its macros are "
           "expanded, or are nested over 100 deep",
           "源代码的括号或引号在宏展开之前不配对，或者嵌套超过了 100 层"));
  if (tokens->list.size() > kMostTokens)
    return Shortfall{"too-long", tr("the source has {} tokens, and the limit is {}",
                                    "源代码有 {} 个记号（token），而上限是 {} 个",
                                    tokens->list.size(), kMostTokens)};
  Outline outline{std::move(*tokens)};
  if (!OutlineReader(outline).read())
    return unreadable(tr("Cirno found no function in the source, or statements nested over {} deep",
                         "在源代码里没有找到函数，或者语句嵌套超过了 {} 层", kDeepestStatement));
  return outline;
}

}  // namespace cirno
