#include "source/argument_order.h"

#include <map>
#include <set>
#include <span>

#include "base/printable.h"
#include "base/strings.h"
#include "source/source_text.h"
#include "source/tokens.h"

namespace cirno {
namespace {

using Words = std::span<const Token>;
using NameSet = std::set<std::string_view>;

constexpr std::string_view kTheInput = "<input>";

bool is_one_of(const Token& token, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), token.text) != words.end();
}

// These are the effects of a source's own functions, as far as names alone show them.
class Effects {
 public:
  explicit Effects(Words tokens) {
    for (std::size_t at = 1; at < tokens.size(); ++at) {
      const std::size_t close = tokens[at].partner;
      if (close == kNone) {
        if (tokens[at].kind == Token::Kind::Name) globals_.insert(tokens[at].text);
      } else if (tokens[at].text == "(" && close + 1 < tokens.size() &&
                 tokens[close + 1].text == "{") {
        const std::size_t end = tokens[close + 1].partner;
        changes_[tokens[at - 1].text] = changed_in(tokens.subspan(at, end - at));
        at = end;
      } else {
        at = close;
      }
    }
  }

  // Returns what the functions that are called in these words change.
  NameSet changed_by_calls_in(Words words) const {
    NameSet names;
    for (std::size_t at = 0; at + 1 < words.size(); ++at) {
      const auto known = changes_.find(words[at].text);
      if (known != changes_.end() && words[at + 1].text == "(")
        names.insert(known->second.begin(), known->second.end());
    }
    return names;
  }

 private:
  NameSet changed_in(Words function) const {
    NameSet names = changed_by_calls_in(function);
    NameSet locals;
    for (std::size_t at = 1; at + 1 < function.size(); ++at) {
      const Token& before = function[at - 1];
      const std::string_view name = function[at].text;
      if (is_one_of(function[at], {"getchar", "scanf", "cin"})) names.insert(kTheInput);
      if (!globals_.contains(name) || is_one_of(before, {".", "->", "*"})) continue;
      if (before.kind == Token::Kind::Name && !is_one_of(before, {"return", "else", "do"}))
        locals.insert(name);
      if (!locals.contains(name) &&
          (is_one_of(before, {"++", "--"}) ||
           is_one_of(function[at + 1],
                     {"=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "++", "--"})))
        names.insert(name);
    }
    return names;
  }

  NameSet globals_;
  std::map<std::string_view, NameSet> changes_;
};

// Splits the tokens from `first` on, up to the end of their statement or of their brackets.
std::vector<Words> arguments_from(Words tokens, std::size_t first, std::string_view separator) {
  std::vector<Words> arguments;
  for (std::size_t at = first; at < tokens.size(); ++at) {
    const bool is_last =
        is_one_of(tokens[at], {";", ")", "]", "}"}) || (separator != "," && tokens[at].text == ",");
    if (is_last || tokens[at].text == separator)
      arguments.push_back(tokens.subspan(first, at - first)), first = at + 1;
    if (is_last) break;
    if (tokens[at].partner != kNone) at = tokens[at].partner;
  }
  return arguments;
}

std::optional<std::string_view> contested_in(const std::vector<Words>& arguments,
                                             const Effects& effects) {
  for (const Words& one : arguments) {
    for (const std::string_view name : effects.changed_by_calls_in(one)) {
      for (const Words& other : arguments) {
        const bool reads =
            name == kTheInput ? effects.changed_by_calls_in(other).contains(name)
                              : std::any_of(other.begin(), other.end(),
                                            [&](const Token& token) { return token.text == name; });
        if (&other != &one && reads) return name;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Hint> hint_on_argument_order(const ProgramFacts& program) {
  const std::optional<Tokens> all = tokens_of(program.live_code);
  if (!all) return std::nullopt;
  const Words tokens = Words(all->list).first(all->code.end);
  const Effects effects(tokens);
  // From C++17 on, a row of << goes from the left.
  const bool orders_shifts = program.standard_needed.value_or("") > "c++14";
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    const bool is_call = tokens[at].kind == Token::Kind::Name && tokens[at + 1].text == "(" &&
                         !is_one_of(tokens[at], {"if", "while", "for", "return", "switch"});
    if (!is_call && (tokens[at].text != "cout" || orders_shifts)) continue;
    const auto name = contested_in(arguments_from(tokens, at + 2, is_call ? "," : "<<"), effects);
    if (!name) continue;
    Message text = name == kTheInput
                       ? tr("Warning: in line {}, two arguments read input.",
                            "警告：第 {} 行有两个参数都在读入。", tokens[at].line)
                       : tr("Warning: in line {}, one argument may change {}, which another uses.",
                            "警告：第 {} 行的一个参数可能会改变 {}，而另一个参数也用到了它。",
                            tokens[at].line, printable(*name));
    text +=
        tr("This page works them out from the left, and the judge's GCC mostly from the right, so "
           "its output may differ. Put each into a variable first.",
           "网页从左往右计算参数，而评测机的 GCC "
           "通常从右往左，输出可能不一样。请先把它们分别存进变量。");
    return Hint{"argument-order", text, source_line(program.source, tokens[at].line)};
  }
  return std::nullopt;
}

}  // namespace cirno
