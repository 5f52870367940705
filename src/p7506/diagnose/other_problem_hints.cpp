#include "p7506/diagnose/other_problem_hints.h"

#include "base/ranges.h"
#include "base/strings.h"
#include "p7506/rules/card_names.h"
#include "source/source_text.h"

namespace cirno {
namespace {

bool has_text(std::string_view output) {
  return output.find_first_not_of(" \t\r\n") != output.npos;
}

bool has_words_of_log(std::string_view text) {
  return contains_any(in_capitals(text), {"ROUND", "USED", "LOST", "P="});
}

// A log in any wording names a player or a card.
bool has_trace_of(const Game& game, std::string_view output) {
  const auto is_there = [&](std::string_view word) { return has_word(output, {word}); };
  return has_words_of_log(output) || any_of(game.names, is_there) ||
         any_of(kAllCards, [&](Card card) { return is_there(name(card)); });
}

// Any program may have a variable called `used`, so the words of the log count only in quotes.
bool has_trace_of_problem(const ProgramFacts& program) {
  const std::string_view source = program.source;
  const std::vector<Quote> quotes = quotes_in(source, program.kind);
  const auto is_quoted = [&](std::string_view text) {
    return any_of(quotes, [&](const Quote& quote) { return quote.text == text; });
  };
  return contains(source, "7506") || has_word(source, {"PASS", "TURN", "DOUBLE"}) ||
         (is_quoted("P") && is_quoted("T")) ||
         any_of(quotes, [](const Quote& quote) { return has_words_of_log(quote.text); });
}

// An attempt that has only been begun does not print yet, and a header or a module of hers may hold
// the rest of one.
bool is_whole_program(const ProgramFacts& program) {
  const auto may_be_her_module = [](std::string_view line) {
    return has_word(line, {"import"}) &&
           !has_word(line, {"sys", "math", "collections", "heapq", "bisect", "itertools"});
  };
  const std::string_view code = program.live_code;
  return has_word(code, {"scanf", "cin", "getchar", "input", "stdin"}) &&
         has_word(code, {"printf", "cout", "puts", "putchar", "print"}) &&
         !contains_any(program.source, {"include \"", "include\""}) &&
         !find_line(code, may_be_her_module);
}

Hint with_what_cirno_tests(Message seen) {
  seen +=
      tr("Cirno has tested it on Luogu P7506, the card game. For another problem, run: cirno "
         "stress my.cpp "
         "--std brute.cpp --gen gen.cpp",
         "Cirno 是按洛谷 P7506 这道纸牌游戏题测试它的。要对拍其他题目，请运行：cirno stress my.cpp "
         "--std brute.cpp --gen gen.cpp");
  return {"other-problem", std::move(seen), {}, Hint::Bearing::OtherProblem};
}

}  // namespace

std::optional<Hint> hint_on_foreign_output(const Game& game, std::string_view output) {
  constexpr std::size_t kBytesRead = 1 << 20;
  output = output.substr(0, kBytesRead);
  if (!has_text(output) || has_trace_of(game, output)) return std::nullopt;
  return with_what_cirno_tests(
      tr("The output does not look like P7506's: it names no round, player or card.",
         "这不像是 P7506 的输出：里面没有局数、玩家的名字，也没有牌。"));
}

std::optional<Hint> hint_on_foreign_source(const GameFailure& failure,
                                           const ProgramFacts& program) {
  if (program.source.empty() || has_trace_of_problem(program)) return std::nullopt;
  const RunResult& run = failure.trial.run;
  if (has_text(run.output) && run.succeeded())
    return hint_on_foreign_output(failure.game, run.output);
  if (!is_whole_program(program) || has_trace_of(failure.game, run.output)) return std::nullopt;
  return with_what_cirno_tests(
      tr("The source does not look like a program for P7506: it has none of that problem's words, "
         "such as \"Round\", \"used\" or \"PASS\".",
         "这不像是 P7506 的程序：源代码里没有 Round、used、PASS 等这道题要用到的词。"));
}

}  // namespace cirno
