#include "repair/sites.h"

#include <algorithm>
#include <map>

#include "base/formatted.h"
#include "base/ranges.h"
#include "source/expressions.h"

namespace cirno {
namespace {

// The code of `span` after those of the splices that are inside it, without comments.
std::string spliced(const Tokens& tokens, Span span, const std::vector<Splice>& splices) {
  std::string code;
  std::size_t at = span.begin;
  for (const Splice& splice : splices) {
    if (splice.span.begin < at || !span.holds(splice.span)) continue;
    append_code(code, tokens.text({at, splice.span.begin}));
    append_code(code, splice.text);
    at = splice.span.end;
  }
  append_code(code, tokens.text({at, span.end}));
  return code;
}

const Variable* initialized_at(const Outline& outline, Span span) {
  return first_where(outline.variables, [&](const Variable& variable) {
    return !variable.initializer.empty() && variable.initializer.holds(span);
  });
}

bool is_named_constant(const Variable* variable) {
  return variable != nullptr && variable->is_constant && variable->type.is_scalar() &&
         !variable->is_reference && !variable->is_local;
}

bool is_array_of_text(const Variable* variable) {
  return variable != nullptr && variable->type.name == "char" && !variable->is_pointer &&
         variable->type.rank > 0;
}

}  // namespace

Sites::Sites(const Outline& outline)
    : outline_(outline), tokens_(outline.tokens), by_token_(tokens_.list.size()) {
  for (const Statement& statement : outline.statements) add_statement(statement);
  for (const Node& node : outline.nodes) {
    if (node.span.begin < tokens_.code.end) add_node(node);
  }
}

void Sites::add(Site::Kind kind, Span span, bool is_watched) {
  for (std::size_t token = span.begin; token < std::max(span.end, span.begin + 1); ++token)
    by_token_[token].push_back(list_.size());
  list_.push_back({kind, span, is_watched});
}

void Sites::add_statement(const Statement& statement) {
  using Kind = Statement::Kind;
  bool has_own_label = false;
  if (statement.kind == Kind::Block) {
    for (const std::size_t child : statement.children) {
      add(Site::Kind::Gap, Span::before(outline_.statements[child].span.begin));
      has_own_label = has_own_label || outline_.statements[child].kind == Kind::Label;
    }
    add(Site::Kind::Gap, Span::before(statement.span.end - 1));
  }
  // A label cannot be there twice, and an else belongs to its whole chain.
  const auto is_label_inside = [&](const Statement& other) {
    return other.kind == Kind::Label && statement.span.holds(other.span) &&
           other.span.size() == 2 && !tokens_.is(other.span.begin, "default");
  };
  const bool is_in_chain = statement.kind == Kind::If && outline_.has_parent(statement, Kind::If);
  if (statement.kind == Kind::Declaration || statement.kind == Kind::Label || has_own_label ||
      is_in_chain || any_of(outline_.statements, is_label_inside))
    return;
  const bool is_attempt = tokens_.is(statement.span.begin - 1, "try") ||
                          tokens_.is(statement.span.end, "catch") ||
                          outline_.has_parent(statement, Kind::Label);
  if (!is_attempt) add(Site::Kind::Statement, statement.span, statement.is_simple());
}

// A site is where no operator outside it can bind to a part of its new code.
void Sites::add_node(const Node& node) {
  const Variable* initialized = initialized_at(outline_, node.span);
  if (is_named_constant(initialized)) return;
  const Node* parent = node.parent == kNone ? nullptr : &outline_.nodes[node.parent];
  const Token& last = tokens_[node.span.end - 1];
  if (node.kind == Node::Kind::Atom && last.kind == Token::Kind::String) {
    if (!is_array_of_text(initialized)) add(Site::Kind::Text, node.span);
    return;
  }
  if (node.use == Node::Use::Dropped) {
    if (parent == nullptr && tokens_.is_any(node.span.end, {")", ";"}) &&
        outline_.statement_around(node.span.begin)->kind == Statement::Kind::Loop)
      add(Site::Kind::Effect, node.span);
    return;
  }
  const Precedence precedence = precedence_of(outline_, node);
  if (node.use == Node::Use::Tested) {
    if (parent == nullptr || precedence > kAnd) add(Site::Kind::Test, node.span, parent == nullptr);
    return;
  }
  const bool is_literal =
      last.is_literal() &&
      (node.span.size() == 1 || (node.span.size() == 2 && outline_.mark_of(node) == "-"));
  const bool is_delimited = node.span.size() == 1 ||
                            !outline_.has_parent(node, Node::Kind::Binary) ||
                            precedence_of(outline_, *parent) <= kRelation;
  // A null pointer is written 0.
  const bool may_be_pointer =
      parent != nullptr && parent->kind == Node::Kind::Call && tokens_.is(parent->mark - 1, "tie");
  const bool is_first_value =
      parent == nullptr && initialized != nullptr && initialized->initializer == node.span &&
      initialized->type.is_scalar() && !initialized->is_deduced && !initialized->is_reference &&
      initialized->is_local && node.kind != Node::Kind::List;
  if (is_first_value || (is_literal && !may_be_pointer) ||
      (node.use == Node::Use::Read && node.type.is_scalar() && is_delimited))
    add(Site::Kind::Value, node.span);
  if (is_first_value) list_.back().variable = initialized->name;
}

// New code at the site of a value is cast to the type of the old.
std::size_t Sites::smallest_around(Span span, bool changes_type) const {
  std::size_t best = kNone;
  for (const std::size_t site : by_token_[span.begin]) {
    const Span around = list_[site].span;
    if (changes_type && list_[site].kind == Site::Kind::Value && list_[site].variable == kNone)
      continue;
    if (span.empty()
            ? around == span
            : around.holds(span) && (best == kNone || around.size() < list_[best].span.size()))
      best = site;
  }
  return best;
}

std::vector<Alternative> Sites::alternatives(const std::vector<Splice>& splices,
                                             bool changes_type) const {
  std::vector<std::size_t> sites;
  for (const Splice& splice : splices) {
    const std::size_t site = smallest_around(splice.span, changes_type);
    if (site == kNone) return {};
    sites.push_back(site);
  }
  const auto is_inside = [&](std::size_t inner, std::size_t outer) {
    const Span in = list_[inner].span;
    const Span out = list_[outer].span;
    return inner != outer && out.holds(in) &&
           (!in.empty() || (out.begin < in.begin && in.end < out.end));
  };
  std::map<std::size_t, std::vector<Splice>> by_site;
  for (std::size_t i = 0; i < splices.size(); ++i) {
    std::size_t site = sites[i];
    for (const std::size_t other : sites) site = is_inside(site, other) ? other : site;
    by_site[site].push_back(splices[i]);
  }
  std::vector<Alternative> found;
  found.reserve(by_site.size());
  for (const auto& [site, own] : by_site)
    found.push_back({site, spliced(tokens_, list_[site].span, own)});
  return found;
}

std::vector<Splice> Sites::at_each_use(std::size_t name, const std::string& code) const {
  std::vector<Splice> splices;
  for (const Node& node : outline_.nodes) {
    const std::size_t token = node.span.begin;
    if (node.kind == Node::Kind::Atom && token < tokens_.code.end &&
        tokens_.is(token, tokens_[name].text) && smallest_around(node.span) != kNone)
      splices.push_back({Span::of(token), code});
  }
  for (const Statement& loop : outline_.statements) {
    if (loop.kind == Statement::Kind::Loop && tokens_.is(loop.span.begin, tokens_[name].text))
      splices.push_back({Span::of(loop.span.begin), code});
  }
  std::sort(splices.begin(), splices.end(),
            [](const Splice& a, const Splice& b) { return a.span.begin < b.span.begin; });
  return splices;
}

// A macro, a constant or an array of text cannot change while the program runs, but each of its
// uses can.
Sites::Switching Sites::switching(const Edit& edit, std::string_view twin) const {
  if (edit.kind == Edit::Kind::Size || edit.kind == Edit::Kind::Declaration ||
      (edit.kind == Edit::Kind::Type && !edit.changes_type))
    return {};
  const Span first = edit.splices.front().span;
  for (const Macro& macro : tokens_.macros) {
    if (!macro.body.holds(first)) continue;
    std::string body = spliced(tokens_, macro.body, edit.splices);
    if (macro.parameters.empty()) return {alternatives(at_each_use(macro.name, body))};
    return {alternatives(at_each_use(macro.name, std::string(twin))),
            formatted("#define {}{} {}\n", twin, tokens_.text(macro.parameters), body)};
  }
  const Variable* variable = initialized_at(outline_, first);
  const std::string value =
      variable == nullptr ? "" : spliced(tokens_, variable->initializer, edit.splices);
  if (is_named_constant(variable))
    return {alternatives(at_each_use(
        variable->name, formatted("((__typeof__({}))({}))", tokens_[variable->name].text, value)))};
  if (!is_array_of_text(variable) || tokens_[first.begin].kind != Token::Kind::String)
    return {alternatives(edit.splices, edit.changes_type)};
  std::string definition = formatted("static char {}", twin);
  for (const Span dimension : variable->dimensions) {
    const std::optional<double> size = outline_.value_of(dimension);
    definition += size ? formatted("[{:.0f}]", *size) : "[]";
  }
  return {alternatives(at_each_use(variable->name, std::string(twin))),
          formatted("{} = {};\n", definition, value)};
}

}  // namespace cirno
