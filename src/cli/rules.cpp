#include "cli/command.h"
#include "cli/print_report.h"
#include "p7506/explain/clauses.h"
#include "p7506/explain/lesson.h"
#include "p7506/rules/rule_names.h"
#include "platform/files.h"

namespace cirno::cli {
namespace {

Error unknown_id(std::string_view wanted) {
  std::vector<std::string_view> ids;
  for (std::size_t clause = 0; clause < kClauseCount; ++clause)
    ids.push_back(id(static_cast<Clause>(clause)));
  for (const Misreading& misreading : misreadings()) {
    if (&misreading != &format_misreading()) ids.push_back(misreading.id);
  }
  return Error(tr("'{}' is neither a clause nor a misreading; the ids are {}",
                  "没有 '{}' 这条规则或这种错误；可用的 id 有 {}", excerpt(wanted),
                  joined(ids, ", ")));
}

ExitCode rules(const Arguments& arguments) {
  const std::optional<std::string> wanted = arguments.text("ID");
  const std::optional<Lesson> lesson = wanted ? lesson_on(*wanted) : std::nullopt;
  if (wanted && !lesson) throw unknown_id(*wanted);
  Sheet sheet;
  if (lesson) add_lesson(sheet, *lesson);
  platform::print(lesson ? terminal_text(sheet, style_for(platform::kOutput, arguments))
                         : rules_text(arguments.language));
  return kDone;
}

}  // namespace

Command rules_command() {
  return {"rules",
          {"Print the cards and the clauses of the rules.", "列出所有的牌和规则。"},
          {{"ID",
            "",
            {"show this clause or misreading on its smallest game",
             "用最小的数据演示这条规则或这种错误"}}},
          {"cirno rules", "cirno rules turn-late"},
          rules};
}

}  // namespace cirno::cli
