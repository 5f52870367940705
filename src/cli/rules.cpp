#include "base/encoding.h"
#include "base/strings.h"
#include "cli/common.h"
#include "native/tools.h"
#include "p7506/explain/clauses.h"
#include "p7506/explain/lesson.h"
#include "platform/files.h"

namespace cirno::cli {
namespace {

Error unknown_id(std::string_view wanted, std::span<const Term> terms) {
  std::vector<std::string_view> ids;
  for (const Term& term : terms) ids.push_back(term.id);
  const std::string list = wrapped(joined(ids, ", "), kIndent);
  return Error(tr("'{}' is neither a clause nor a misreading; the ids are\n{}",
                  "没有 '{}' 这条规则或这种错误；可用的 id 有\n{}", excerpt(wanted),
                  list.substr(0, list.size() - 1)));
}

// Ids may be copied from a table, with its brackets and commas.
std::vector<std::string> ids_among(std::span<const std::string> words) {
  std::string text = replaced(at_half_width(joined(words, " ")), "、", " ");
  std::ranges::replace_if(
      text, [](char c) { return c == '[' || c == ']' || c == ','; }, ' ');
  return split_words(text);
}

ExitCode rules(const Arguments& arguments) {
  if (!arguments.has("ID")) {
    platform::print(rules_text(arguments.language));
    return kDone;
  }
  const std::vector<Term> terms = all_terms();
  const std::vector<std::string> ids = ids_among(arguments.all("ID"));
  if (ids.empty()) throw unknown_id(arguments.all("ID").front(), terms);
  Sheet sheet;
  for (const std::string& wanted : ids) {
    const std::optional<Lesson> lesson = lesson_on(wanted);
    const Term* const term = find_term(terms, wanted);
    if (!lesson && term == nullptr) throw unknown_id(wanted, terms);
    if (!sheet.parts().empty()) sheet.gap();
    if (term != nullptr && (!lesson || ids.size() > 1)) sheet.say(with_short_name(wanted, terms));
    lesson ? add_lesson(sheet, *lesson) : sheet.say_as(Role::Detail, term->meaning);
  }
  platform::print(terminal_text(sheet, style_for(platform::kOutput, arguments)));
  return kDone;
}

}  // namespace

Command rules_command() {
  return {"rules",
          {"Print the cards and the clauses of the rules.", "列出所有的牌和规则。"},
          {{"ID",
            "",
            {"explain these ids; a clause or a misreading is shown on its smallest game",
             "解释这些 id；规则和常见错误会用最小的数据演示"},
            Option::Count::Many}},
          {"cirno rules", "cirno rules turn-late size-deck"},
          rules};
}

}  // namespace cirno::cli
