#include "source/tokens.h"

#include <algorithm>
#include <set>

#include "base/ranges.h"
#include "base/strings.h"

namespace cirno {
namespace {

// Whatever reads the tokens may recurse once a bracket.
constexpr std::size_t kDeepestBrackets = 100;

// Follows #if as far as students use it. A wrong guess costs edits, and never gives a wrong one:
// the compiler still sees every directive.
class Conditionals {
 public:
  bool is_live() const {
    return all_of(open_, [](Branch b) { return b == Branch::Taken; });
  }

  void follow(const std::vector<Token>& directive) {
    const std::string_view word = directive[1].text;
    if (word.starts_with("if")) {
      open_.push_back(holds(directive) ? Branch::Taken : Branch::NotYet);
    } else if (word == "endif" && !open_.empty()) {
      open_.pop_back();
    } else if (word.starts_with("el") && !open_.empty()) {
      open_.back() = open_.back() != Branch::NotYet       ? Branch::Over
                     : word == "else" || holds(directive) ? Branch::Taken
                                                          : Branch::NotYet;
    } else if (is_live() && directive.size() > 2) {
      if (word == "define") defined_.insert(directive[2].text);
      if (word == "undef") defined_.erase(directive[2].text);
    }
  }

 private:
  enum class Branch : std::uint8_t { NotYet, Taken, Over };

  bool holds(const std::vector<Token>& directive) const {
    bool is_negated = directive[1].text.ends_with("ndef");
    for (std::size_t i = 2; i < directive.size(); ++i) {
      const Token& token = directive[i];
      if (token.text == "!") is_negated = !is_negated;
      if (token.kind == Token::Kind::Number) return (token.text != "0") != is_negated;
      if (token.kind == Token::Kind::Name && token.text != "defined")
        return defined_.contains(token.text) != is_negated;
    }
    return true;
  }

  std::vector<Branch> open_;
  std::set<std::string_view> defined_{"ONLINE_JUDGE", "__GNUC__", "__cplusplus"};
};

bool match_brackets(std::vector<Token>& list, Span span) {
  constexpr std::string_view kOpening = "([{";
  constexpr std::string_view kClosing = ")]}";
  std::vector<std::size_t> open;
  for (std::size_t i = span.begin; i < span.end; ++i) {
    if (list[i].kind == Token::Kind::End || open.size() > kDeepestBrackets) return false;
    if (list[i].kind != Token::Kind::Mark) continue;
    if (contains(kOpening, list[i].text)) open.push_back(i);
    const std::size_t kind = kClosing.find(list[i].text);
    if (kind == kClosing.npos) continue;
    if (open.empty() || list[open.back()].text[0] != kOpening[kind]) return false;
    list[i].partner = open.back();
    list[open.back()].partner = i;
    open.pop_back();
  }
  return open.empty();
}

void add_macro(Tokens& tokens, const std::vector<Token>& directive) {
  std::vector<Token>& list = tokens.list;
  const std::size_t name = list.size();
  list.insert(list.end(), directive.begin() + 2, directive.end());
  const std::size_t end = list.size();
  if (!match_brackets(list, {name, end})) return list.resize(name);
  list.emplace_back();
  const bool has_parameters =
      tokens.is(name + 1, "(") && list[name + 1].offset == list[name].end_offset();
  const std::size_t body = has_parameters ? tokens.after(name + 1) : name + 1;
  tokens.macro_numbers.try_emplace(list[name].text, tokens.macros.size());
  tokens.macros.push_back({name, {name + 1, body}, {body, end}});
}

}  // namespace

bool Tokens::is_any(std::size_t token, std::initializer_list<std::string_view> texts) const {
  return token < list.size() && has_item(texts, list[token].text);
}

std::size_t Tokens::after(std::size_t token) const {
  const std::size_t partner = list[token].partner;
  return (partner != kNone && partner > token ? partner : token) + 1;
}

std::size_t Tokens::find(Span span, std::initializer_list<std::string_view> texts) const {
  std::size_t token = span.begin;
  while (token < span.end && !is_any(token, texts)) token = after(token);
  return std::min(token, span.end);
}

std::string Tokens::text(Span span) const {
  std::string code;
  for (std::size_t i = span.begin; i < span.end; ++i) {
    if (i > span.begin && list[i].offset != list[i - 1].end_offset()) code += ' ';
    code += list[i].text;
  }
  return code;
}

const Macro* Tokens::macro(std::string_view name) const {
  const auto found = macro_numbers.find(name);
  return found == macro_numbers.end() ? nullptr : &macros[found->second];
}

std::optional<Tokens> tokens_of(std::string_view bytes) {
  Tokens tokens{bytes, {Token{}}, {}, {}};
  std::vector<std::vector<Token>> definitions;
  Conditionals conditionals;
  for (Lexer lexer(bytes); !lexer.at_end();) {
    std::vector<Token> line = lexer.next_line();
    if (!line.empty() && line[0].text == "#") {
      if (line.size() > 1) conditionals.follow(line);
      if (line.size() > 2 && line[1].text == "define" && conditionals.is_live())
        definitions.push_back(std::move(line));
    } else if (conditionals.is_live()) {
      tokens.list.insert(tokens.list.end(), line.begin(), line.end());
    }
  }
  tokens.code = {1, tokens.list.size()};
  if (!match_brackets(tokens.list, tokens.code)) return std::nullopt;
  tokens.list.emplace_back();
  for (const std::vector<Token>& directive : definitions) add_macro(tokens, directive);
  return tokens;
}

}  // namespace cirno
