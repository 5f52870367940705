#include "report/terminal_text.h"

#include "base/strings.h"
#include "judge/compare.h"
#include "p7506/explain/coverage_table.h"
#include "p7506/explain/explain.h"
#include "p7506/formats/game_file.h"
#include "p7506/rules/rule_names.h"
#include "report/side_by_side.h"

namespace cirno {
namespace {

std::string_view lead_of(Role role, Language language) {
  switch (role) {
    case Role::Plain: break;
    case Role::Detail:
    case Role::Name: return kIndent;
    case Role::Hint: return Phrase{"Hint: ", "提示："}.in(language);
    case Role::Evidence: return "       ^ ";
    case Role::Item: return "  * ";
  }
  return "";
}

}  // namespace

void TerminalText::say_as(Role role, const Message& message) {
  add(wrapped(message.in(language()), lead_of(role, language())));
}

void TerminalText::gap() {
  if (!text_.ends_with("\n\n")) text_ += '\n';
}

void TerminalText::quote(std::string_view text, std::size_t most_lines) {
  constexpr std::size_t kWidestQuote = 160;
  LineReader lines(text);
  for (std::size_t count = 0; const auto line = lines.next(); ++count) {
    add(formatted("{}{}\n", kIndent, count == most_lines ? "..." : quoted(*line, kWidestQuote)));
    if (count == most_lines) return;
  }
}

void TerminalText::source(const SourceLine& line) {
  constexpr std::size_t kCodeColumns = 66;
  add(formatted("{:>6} | {}\n", line.number, quoted(replaced(line.code, "\t", " "), kCodeColumns)));
}

void TerminalText::game(const Game& game) {
  constexpr Seat kMostShownPlayers = 5;
  const std::string input = input_text(game);
  if (input.size() > kLongestShownGame || game.deal.players() > kMostShownPlayers)
    return say_as(Role::Detail, tr("(too long to show here)", "（数据较长，不在此显示）"));
  LineReader lines(input);
  while (const auto line = lines.next()) add(wrapped(*line, kIndent));
}

void TerminalText::clause(Clause clause, const Message& words) {
  say_as(Role::Detail, tr("[{}] {}", "[{}] {}", id(clause), words));
}

void TerminalText::hand(const Move& move) { add(hand_table(move, language())); }

void TerminalText::row(Phrase label, const std::optional<std::string>& line, Phrase missing) {
  constexpr std::size_t kLabelColumns = 10;
  constexpr std::size_t kLineColumns = 62;
  const Phrase instead = line ? kEmptyLine : missing;
  add(formatted(
      "{}{}{}\n", kIndent, padded(label.in(language()), kLabelColumns),
      line && !line->empty() ? quoted(*line, kLineColumns) : std::string(instead.in(language()))));
}

void TerminalText::wrong_line(const WrongLine& wrong) {
  say(tr("Line {} is the first that differs:", "第 {} 行开始出错：", wrong.number));
  if (wrong.number > 1) row({"after", "上一行"}, wrong.line_before, {});
  line_pair(wrong);
}

void TerminalText::line_pair(const WrongLine& wrong) {
  row(kExpected, wrong.expected, kEndOfLog);
  row(kYours, wrong.actual, kEndOfOutput);
}

void TerminalText::logs(const Game& game, std::string_view output, const WrongLine& wrong) {
  if (!add_side_by_side(*this, game, output, wrong.number, kYours)) wrong_line(wrong);
}

void TerminalText::coverage(const Coverage& coverage, const Subtask& subtask) {
  add(coverage_table(coverage, subtask, language()));
}

}  // namespace cirno
