#include "page_sheet.h"

#include "base/index.h"
#include "base/strings.h"
#include "names.h"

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

std::string shown_code(std::string_view line) { return shown_line(replaced(line, "\t", " ")); }

struct PagePart {
  Json operator()(const part::Sentence& sentence) const {
    constexpr std::array kRoles = {"plain", "detail", "name", "hint", "evidence", "item", "plain"};
    return {
        {"kind", "sentence"}, {"role", kRoles.at(index(sentence.role))}, {"text", sentence.text}};
  }

  Json operator()(const part::Gap& /*gap*/) const { return {}; }

  Json operator()(const part::Quote& quote) const {
    Json lines = Json::array();
    for (const std::string& line : quote.lines) lines.push_back(shown_code(line));
    if (quote.is_cut) lines.push_back("…");
    return {{"kind", "quote"}, {"lines", lines}};
  }

  Json operator()(const SourceLine& line) const {
    return {{"kind", "source"}, {"line", line.number}, {"code", shown_code(line.code)}};
  }

  Json operator()(const part::Rule& rule) const {
    return {{"kind", "clause"}, {"id", rule.id}, {"text", rule.text}};
  }

  Json operator()(const part::Choices& choices) const {
    Json cards = Json::array();
    for (const auto& [card, result] : choices.rows)
      cards.push_back({{"card", card}, {"result", result}});
    return {{"kind", "hand"},
            {"cards", cards},
            {"place", choices.chosen ? Json(*choices.chosen) : Json()}};
  }

  Json operator()(const part::Difference& difference) const {
    constexpr std::size_t kLinesBefore = 6;
    const std::vector<std::string>& before = difference.before;
    Json lines = Json::array();
    for (std::size_t i = before.size() - std::min(before.size(), kLinesBefore); i < before.size();
         ++i)
      lines.push_back(shown_line(before[i]));
    return {{"kind", "difference"},
            {"line", difference.line},
            {"before", lines},
            {"expected", line_or(difference.expected, kEndOfAnswer)},
            {"yours", line_or(difference.actual, kEndOfOutput)}};
  }

  Json operator()(const part::Tally& tally) const {
    Json topics = Json::array();
    for (const part::Tally::Row& row : tally.rows)
      topics.push_back(
          {{"name", Message(row.name)}, {"reached", row.reached}, {"possible", row.possible}});
    return {{"kind", "coverage"}, {"text", tally.title}, {"topics", topics}};
  }
};

}  // namespace

Json page_parts(const Sheet& sheet) {
  Json parts = Json::array();
  for (const Sheet::Part& part : sheet.parts()) {
    if (Json drawn = std::visit(PagePart(), part); !drawn.is_null())
      parts.push_back(std::move(drawn));
  }
  return parts;
}

}  // namespace cirno::web
