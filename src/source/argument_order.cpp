#include "source/argument_order.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/printable.h"
#include "source/source_text.h"
#include "source/tokens.h"

namespace cirno {
namespace {

using NameSet = std::set<std::string_view>;

constexpr std::string_view kTheInput = "<input>";

// These are the effects of a source's own functions, as far as names alone show them.
class Effects {
 public:
  explicit Effects(const Tokens& tokens) : tokens_(tokens) {
    for (std::size_t at = tokens.code.begin; at < tokens.code.end; at = tokens.after(at)) {
      if (tokens.is_name(at)) globals_.insert(tokens[at].text);
      const std::size_t brace = tokens.after(at);
      if (tokens.is(at, "(") && tokens.is(brace, "{"))
        changes_[tokens[at - 1].text] = changed_in({at, tokens[brace].partner});
    }
  }

  // Returns what the functions that are called in the span change.
  NameSet changed_by_calls_in(Span span) const {
    NameSet names;
    for (std::size_t at = span.begin; at + 1 < span.end; ++at) {
      const auto known = changes_.find(tokens_[at].text);
      if (known != changes_.end() && tokens_.is(at + 1, "("))
        names.insert(known->second.begin(), known->second.end());
    }
    return names;
  }

 private:
  NameSet changed_in(Span function) const {
    NameSet names = changed_by_calls_in(function);
    NameSet locals;
    for (std::size_t at = function.begin + 1; at + 1 < function.end; ++at) {
      const std::string_view name = tokens_[at].text;
      if (tokens_.is_any(at, {"getchar", "scanf", "cin"})) names.insert(kTheInput);
      if (!globals_.contains(name) || tokens_.is_any(at - 1, {".", "->", "*"})) continue;
      if (tokens_.is_name(at - 1) && !tokens_.is_any(at - 1, {"return", "else", "do"}))
        locals.insert(name);
      if (!locals.contains(name) &&
          (tokens_.is_any(at - 1, {"++", "--"}) ||
           tokens_.is_any(at + 1, {"=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "++", "--"})))
        names.insert(name);
    }
    return names;
  }

  const Tokens& tokens_;
  NameSet globals_;
  std::map<std::string_view, NameSet> changes_;
};

// Splits the tokens from `first` on, up to the end of their statement or of their brackets.
std::vector<Span> arguments_from(const Tokens& tokens, std::size_t first,
                                 std::string_view separator) {
  std::vector<Span> arguments;
  for (;; first = arguments.back().end + 1) {
    const std::size_t end =
        tokens.find({first, tokens.code.end}, {separator, ",", ";", ")", "]", "}"});
    if (end < tokens.code.end) arguments.push_back({first, end});
    if (!tokens.is(end, separator)) return arguments;
  }
}

std::optional<std::string_view> contested_in(const Tokens& tokens,
                                             const std::vector<Span>& arguments,
                                             const Effects& effects) {
  for (const Span& one : arguments) {
    for (const std::string_view name : effects.changed_by_calls_in(one)) {
      for (const Span& other : arguments) {
        const bool reads =
            name == kTheInput ? effects.changed_by_calls_in(other).contains(name)
                              : std::any_of(&tokens[other.begin], &tokens[other.end],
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
  const Tokens& tokens = *all;
  const Effects effects(tokens);
  // From C++17 on, a row of << goes from the left.
  const bool orders_shifts = program.standard_needed.value_or("") > "c++14";
  for (std::size_t at = tokens.code.begin; at + 1 < tokens.code.end; ++at) {
    const bool is_call = tokens.is_name(at) && tokens.is(at + 1, "(") &&
                         !tokens.is_any(at, {"if", "while", "for", "return", "switch"});
    if (!is_call && (!tokens.is(at, "cout") || orders_shifts)) continue;
    const auto name =
        contested_in(tokens, arguments_from(tokens, at + 2, is_call ? "," : "<<"), effects);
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
