#include "page_sheet.h"

#include "base/strings.h"
#include "judge/compare.h"
#include "names.h"
#include "p7506/explain/coverage_table.h"
#include "p7506/explain/explain.h"
#include "p7506/formats/game_file.h"
#include "p7506/rules/card_names.h"
#include "p7506/rules/rule_names.h"

namespace cirno::web {
namespace {

// The page wraps a line, so this only keeps a flood out.
constexpr std::size_t kLongestLine = 400;

std::string shown_line(std::string_view bytes) {
  return shown_name(std::string(bytes.substr(0, kLongestLine))) +
         (bytes.size() > kLongestLine ? "…" : "");
}

// Text, or else a remark in its place.
Json line_or(const std::optional<std::string>& line, Phrase missing) {
  if (line && !line->empty()) return shown_line(*line);
  return Message(line ? kEmptyLine : missing);
}

}  // namespace

void PageSheet::say_as(Role role, const Message& message) {
  constexpr std::array kRoles = {"plain", "detail", "name", "hint", "evidence", "item"};
  parts_.push_back({{"kind", "sentence"}, {"role", kRoles.at(index(role))}, {"text", message}});
}

void PageSheet::quote(std::string_view text, std::size_t most_lines) {
  Json lines = Json::array();
  LineReader reader(text);
  while (lines.size() < most_lines && !reader.at_end())
    lines.push_back(shown_line(replaced(*reader.next(), "\t", " ")));
  if (!reader.at_end()) lines.push_back("…");
  if (!lines.empty()) parts_.push_back({{"kind", "quote"}, {"lines", lines}});
}

void PageSheet::source(const SourceLine& line) {
  parts_.push_back({{"kind", "source"},
                    {"line", line.number},
                    {"code", shown_line(replaced(line.code, "\t", " "))}});
}

void PageSheet::game(const Game& game) {
  constexpr std::size_t kMostLines = 8;
  const std::string input = input_text(game);
  if (input.size() <= kLongestLine) quote(input, kMostLines);
}

void PageSheet::clause(Clause clause, const Message& words) {
  parts_.push_back({{"kind", "clause"}, {"id", id(clause)}, {"text", words}});
}

void PageSheet::hand(const Move& move) {
  Json cards = Json::array();
  for (const Card card : move.hand)
    cards.push_back({{"card", name(card)}, {"result", describe_candidate(move.at, card)}});
  parts_.push_back({{"kind", "hand"},
                    {"cards", cards},
                    {"place", move.choice.loses() ? Json() : Json(move.choice.place)}});
}

void PageSheet::wrong_line(const WrongLine& wrong) {
  add_difference(std::vector<std::string_view>(wrong.number > 1 ? 1 : 0, wrong.line_before), wrong);
}

void PageSheet::logs(const Game& /*game*/, std::string_view output, const WrongLine& wrong) {
  constexpr std::size_t kLinesBefore = 6;
  std::vector<std::string_view> before;
  LineReader reader(output);
  for (std::size_t number = 1; number < wrong.number && !reader.at_end(); ++number) {
    const std::string_view line = *reader.next();
    if (number + kLinesBefore >= wrong.number) before.push_back(line);
  }
  add_difference(before, wrong);
}

void PageSheet::add_difference(const std::vector<std::string_view>& before,
                               const WrongLine& wrong) {
  Json lines = Json::array();
  for (const std::string_view line : before) lines.push_back(shown_line(line));
  parts_.push_back({{"kind", "difference"},
                    {"line", wrong.number},
                    {"before", lines},
                    {"expected", line_or(wrong.expected, kEndOfLog)},
                    {"yours", line_or(wrong.actual, kEndOfOutput)}});
}

void PageSheet::coverage(const Coverage& coverage, const Subtask& subtask) {
  Json topics = Json::array();
  for (std::size_t topic = 0; topic < kTopicNames.size(); ++topic) {
    const auto [reached, possible] = count_covered(coverage, subtask, static_cast<Topic>(topic));
    if (possible > 0)
      topics.push_back(
          {{"name", Message(kTopicNames[topic])}, {"reached", reached}, {"possible", possible}});
  }
  parts_.push_back(
      {{"kind", "coverage"}, {"text", coverage_in_all(coverage, subtask)}, {"topics", topics}});
}

}  // namespace cirno::web
