#include "base/terminal_text.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/strings.h"

namespace cirno {
namespace {

std::string_view lead_of(Role role, Language language) {
  switch (role) {
    case Role::Detail:
    case Role::Name: return kIndent;
    case Role::Hint: return Phrase{"Hint: ", "提示："}.in(language);
    case Role::Evidence: return "       ^ ";
    case Role::Item: return "  * ";
    default: return "";
  }
}

// Colours what lies between the start and the end that the line shares with `other`.
std::string with_difference_marked(std::string line, std::string_view other,
                                   std::string_view colour) {
  std::size_t start =
      std::mismatch(line.begin(), line.end(), other.begin(), other.end()).first - line.begin();
  std::size_t end = line.size();
  for (other.remove_prefix(start); end > start && other.ends_with(line[end - 1]);
       other.remove_suffix(1))
    --end;
  while (is_continuation(line[start])) --start;
  while (is_continuation(line[end])) ++end;
  return line.insert(end, "\x1B[0m").insert(start, colour);
}

constexpr std::size_t kLabelColumns = 10;
constexpr std::size_t kLineColumns = 62;

class Layout {
 public:
  explicit Layout(const TextStyle& style) : style_(style), language_(style.language) {}

  void operator()(const part::Sentence& sentence) {
    const std::string& words = sentence.text.in(language_);
    text += sentence.role == Role::Command ? words + '\n'
                                           : wrapped(words, lead_of(sentence.role, language_));
  }

  void operator()(const part::Gap& /*gap*/) {
    if (!text.ends_with("\n\n")) text += '\n';
  }

  void operator()(const part::Quote& quote) {
    constexpr std::size_t kWidestQuote = 160;
    for (const std::string& line : quote.lines)
      text += quote.is_input ? wrapped(shown(line, 4 * line.size()), kIndent)
                             : formatted("{}{}\n", kIndent, shown(line, kWidestQuote));
    if (quote.is_cut) text += formatted("{}...\n", kIndent);
  }

  void operator()(const SourceLine& line) {
    constexpr std::size_t kCodeColumns = 66;
    text +=
        formatted("{:>6} | {}\n", line.number, shown(replaced(line.code, "\t", " "), kCodeColumns));
  }

  void operator()(const part::Rule& rule) {
    text += wrapped(formatted("[{}] {}", rule.id, rule.text.in(language_)), kIndent);
  }

  void operator()(const part::Choices& choices) {
    for (std::size_t i = 0; i < choices.rows.size(); ++i)
      text += formatted("{}{} {:<6} -> {}\n", kIndent, i == choices.chosen ? '*' : ' ',
                        choices.rows[i].first, choices.rows[i].second.in(language_));
  }

  void operator()(const part::Difference& difference) {
    using View = part::Difference::View;
    if (difference.view == View::Columns && add_columns(difference)) return;
    if (difference.view != View::Pair) {
      text += tr("Line {} is the first that differs:\n", "第 {} 行开始出错：\n", difference.line)
                  .in(language_);
      if (!difference.before.empty()) add_row({"after", "上一行"}, difference.before.back(), {});
    }
    add_row(kExpected, difference.expected, kEndOfAnswer);
    add_row(difference.whose, difference.actual, kEndOfOutput);
    if (!difference.has_pointer || !difference.expected || !difference.actual) return;
    const std::string left = shown(*difference.expected, kLineColumns);
    const std::string right = shown(*difference.actual, kLineColumns);
    auto end = std::mismatch(left.begin(), left.end(), right.begin(), right.end()).first;
    while (end != left.begin() && end != left.end() && is_continuation(*end)) --end;
    text += formatted("{}{}^\n", kIndent,
                      std::string(kLabelColumns + columns_of(std::string(left.begin(), end)), ' '));
  }

  void operator()(const part::Tally& tally) {
    text += wrapped(tally.title.in(language_));
    for (const auto& [name, reached, possible] : tally.rows)
      text += formatted("  {}{:>3} / {}\n", padded(name.in(language_), 28), reached, possible);
  }

  std::string text;

 private:
  // Makes one line of someone else's text safe to print.
  std::string shown(std::string_view bytes, std::size_t columns) const {
    return excerpt(style_.decode ? style_.decode(bytes) : bytes, columns);
  }

  std::string cell(const std::optional<std::string>& line, Phrase missing,
                   std::size_t columns) const {
    if (line && !line->empty()) return shown(*line, columns);
    return std::string((line ? kEmptyLine : missing).in(language_));
  }

  void add_row(Phrase label, const std::optional<std::string>& line, Phrase missing) {
    text += formatted("{}{} {}\n", kIndent, padded(label.in(language_), kLabelColumns - 1),
                      cell(line, missing, kLineColumns));
  }

  // Returns false, and adds nothing, if a line is too wide for a column.
  bool add_columns(const part::Difference& difference) {
    constexpr std::size_t kWidth = 35;
    const std::vector<std::string>& before = difference.before;
    std::string rows = formatted("      {} {}\n", padded(kExpected.in(language_), kWidth),
                                 difference.whose.in(language_));
    for (std::size_t i = 0; i <= before.size(); ++i) {
      const bool is_wrong = i == before.size();
      const std::string left =
          cell(is_wrong ? difference.expected : before[i], kEndOfAnswer, kWidth + 1);
      const std::string right =
          cell(is_wrong ? difference.actual : before[i], kEndOfOutput, kWidth + 1);
      if (std::max(columns_of(left), columns_of(right)) > kWidth) return false;
      const bool marks = is_wrong && style_.colour;
      rows +=
          formatted("{}{:>3}  {}{} {}\n", is_wrong ? '>' : ' ', difference.line - before.size() + i,
                    marks ? with_difference_marked(left, right, "\x1B[1;32m") : left,
                    std::string(kWidth - columns_of(left), ' '),
                    marks ? with_difference_marked(right, left, "\x1B[1;31m") : right);
    }
    text += rows;
    return true;
  }

  const TextStyle& style_;
  Language language_;
};

}  // namespace

std::string terminal_text(const Sheet& sheet, const TextStyle& style) {
  Layout layout(style);
  for (const Sheet::Part& part : sheet.parts()) std::visit(layout, part);
  while (layout.text.ends_with("\n\n")) layout.text.pop_back();
  return std::move(layout.text);
}

}  // namespace cirno
