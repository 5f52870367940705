#include "repair/guarded.h"

#include <algorithm>

#include "diagnose/source_text.h"
#include "text/strings.h"

namespace cirno {
namespace {

bool reaches_outside(std::string_view word) {
  constexpr std::string_view kWords =
      " system _wsystem popen _popen fork vfork clone syscall kill raise WinExec remove _wremove "
      "remove_all rename unlink _unlink unlinkat rmdir _rmdir mkdir _mkdir chdir chmod link "
      "symlink "
      "truncate ftruncate open _open openat creat fopen fopen_s _wfopen freopen freopen_s fstream "
      "ifstream ofstream filebuf filesystem socket dlopen asm __asm__ ";
  return contains(kWords, ' ' + std::string(word) + ' ') ||
         starts_with_any(word, {"execl", "execv", "_exec", "_spawn", "posix_spawn", "ShellExecute",
                                "CreateProcess", "CreateFile", "DeleteFile", "MoveFile", "CopyFile",
                                "RemoveDirectory"});
}

}  // namespace

Guarded::Guarded(const Outline& outline)
    : outline_(outline), tokens_(outline.tokens), is_guarded_(tokens_.list.size()) {
  // What is guarded can make more so: a function that hands its parameter on, and its callers.
  for (std::size_t known = kNone; known != own_names_.size() + arguments_.size();) {
    known = own_names_.size() + arguments_.size();
    for (std::size_t token = 0; token < tokens_.list.size(); ++token) {
      if (!tokens_.is_name(token)) continue;
      const auto is_named_here = [&](const Variable* variable) {
        return variable->name == token || (tokens_.is(variable->name, tokens_[token].text) &&
                                           outline.variable_at(token) == variable);
      };
      if (is_dangerous(token)) guard_arguments(token);
      if (is_dangerous(token) || std::any_of(arguments_.begin(), arguments_.end(), is_named_here))
        guard_around(token);
    }
  }
  for (std::size_t token = 1; token < tokens_.list.size(); ++token) {
    if (!tokens_.is_any(token, {"system", "remove", "rename", "unlink", "rmdir"}) ||
        !tokens_.is(token + 1, "(") || !is_dangerous(token))
      continue;
    std::size_t begin = token;
    while (tokens_.is(begin - 1, "::"))
      begin -= tokens_.is_any(begin - 2, {"std", "filesystem", "fs"}) ? 2 : 1;
    const bool is_declared_here = tokens_.is_any(begin - 1, {"int", "void"});
    if (!is_declared_here && (calls_.empty() || calls_.back().end <= begin))
      calls_.push_back({begin, tokens_.after(token + 1)});
  }
}

bool Guarded::is_dangerous(std::size_t token) const {
  const std::string_view word = tokens_[token].text;
  if (own_names_.contains(word)) return true;
  if (!reaches_outside(word) || outline_.variable_at(token) != nullptr) return false;
  if (tokens_.is_any(token - 1, {".", "->"})) return word == "open";
  const auto is_hers = [&](const Function& function) { return tokens_.is(function.name, word); };
  if (!tokens_.is(token - 1, "::") &&
      std::any_of(outline_.functions.begin(), outline_.functions.end(), is_hers))
    return false;
  // The algorithm of that name starts from an iterator or an array.
  return word != "remove" || !tokens_.is(token + 1, "(") ||
         std::count_if(tokens_.list.begin() + token,
                       tokens_.list.begin() + tokens_.after(token + 1),
                       [](const Token& one) { return one.text == ","; }) < 2;
}

void Guarded::guard_arguments(std::size_t token) {
  for (std::size_t at = token + 1;
       tokens_[at].kind != Token::Kind::End && !tokens_.is_any(at, {";", "{"}); ++at) {
    if (const Variable* variable = outline_.variable_at(at)) arguments_.insert(variable);
    if (tokens_.is_name(at) && tokens_.macro(tokens_[at].text) != nullptr)
      own_names_.insert(tokens_[at].text);
  }
}

void Guarded::guard_around(std::size_t token) {
  Span span = Span::of(token);
  while (tokens_[span.begin - 1].kind != Token::Kind::End && !tokens_.is(span.begin - 1, ";"))
    --span.begin;
  while (tokens_[span.end].kind != Token::Kind::End && !tokens_.is(span.end - 1, ";")) ++span.end;
  if (const Statement* statement = outline_.statement_around(token))
    span = {std::max(span.begin, statement->span.begin), std::min(span.end, statement->span.end)};
  std::fill(is_guarded_.begin() + span.begin, is_guarded_.begin() + span.end, true);
  if (token >= tokens_.code.end) own_names_.insert(tokens_[span.begin].text);

  const Function* function = outline_.function_around(token);
  for (std::size_t at = span.begin; at < span.end; ++at) {
    const Variable* variable = outline_.variable_at(at);
    if (variable == nullptr) continue;
    // Text that goes into an argument is as good as the argument.
    if (!variable->type.is_scalar()) arguments_.insert(variable);
    if (variable->is_parameter && function != nullptr && arguments_.contains(variable))
      own_names_.insert(tokens_[function->name].text);
  }
}

bool Guarded::overlaps(Span span) const {
  const auto end = is_guarded_.begin() + span.end;
  return std::find(is_guarded_.begin() + span.begin, end, true) != end;
}

bool Guarded::is_named_in(std::string_view code) const {
  return std::any_of(own_names_.begin(), own_names_.end(),
                     [&](std::string_view name) { return has_word(code, {name}); }) ||
         std::any_of(arguments_.begin(), arguments_.end(), [&](const Variable* variable) {
           return has_word(code, {tokens_[variable->name].text});
         });
}

}  // namespace cirno
