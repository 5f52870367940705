#include "grade/class_text.h"

#include <algorithm>
#include "base/strings.h"
#include "grade/common_mistakes.h"

namespace cirno {
namespace {

// More would not fit a screen. The CSV has them all.
constexpr std::size_t kMostSubtaskColumns = 8;
constexpr std::size_t kWidestName = 40;

// The first column and the last two are text, and the rest are numbers.
std::string laid_out(const std::vector<Cells>& rows) {
  const std::size_t columns = rows.front().size();
  std::vector<std::size_t> widths(columns);
  for (const Cells& row : rows) {
    for (std::size_t i = 0; i < columns; ++i) widths[i] = std::max(widths[i], columns_of(row[i]));
  }
  widths.front() = std::min(widths.front(), kWidestName);
  std::string text;
  for (const Cells& row : rows) {
    std::string line = padded(row.front(), widths.front());
    for (std::size_t i = 1; i + 1 < columns; ++i) {
      const std::string fill(widths[i] - columns_of(row[i]), ' ');
      line += "  " + (i + 2 < columns ? fill + row[i] : row[i] + fill);
    }
    line += "  ";
    line += replaced(row.back(), "\n", '\n' + std::string(columns_of(line), ' '));
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

Message how_it_is_scored(const ExamSubtask& subtask) {
  constexpr std::array<Phrase, 3> kRules = {{{"", ""},
                                             {" (case by case)", "（逐点累加）"},
                                             {" (for any one case)", "（通过任意一点即得）"}}};
  const ScoredBy rule = subtask.rule == ScoredBy::Share ? ScoredBy::Sum : subtask.rule;
  return tr("#{}: {}{}", "#{}：{}{}", subtask.id, points_text(subtask.points), kRules[index(rule)]);
}

std::string mistakes_text(const GradedClass& graded, Language language) {
  const std::vector<CommonMistake> mistakes = common_mistakes(graded.students);
  if (mistakes.empty()) return "";
  std::string text =
      tr("\nMistakes, the most frequent first:\n", "\n错误汇总（按人数从多到少）：\n").in(language);
  for (const CommonMistake& mistake : mistakes) {
    Cells names;
    for (const Student* student : mistake.students) names.push_back(printable(student->name));
    const std::string lead = formatted("{:3}  ", names.size());
    text += wrapped(
        tr("{}: {}", "{}：{}", with_short_name(mistake.label(), graded.terms), listed(names))
            .in(language),
        lead);
    const Message& first = mistake.faults.front()->meaning;
    const Message meaning = mistake.meaning_differs_by_student()
                                ? tr("For {}: {}", "以 {} 为例：{}", names.front(), first)
                                : first;
    text += wrapped(meaning.in(language), std::string(lead.size() + 2, ' '));
  }
  return text;
}

}  // namespace

Message heading_of(const GradedClass& graded) {
  const Exam& exam = graded.exam;
  const Message data = graded.data.empty() ? tr("Cirno's suite (seed {})",
                                                "Cirno 的测试数据（随机种子 {}）", graded.seed)
                                           : tr("{}", "{} 里的数据", printable(graded.data));
  const std::size_t students = graded.students.size();
  Message text = tr("{0} student{1} on {2}: {3} case{4}, {5} points.",
                    "{0} 名学生；{2}：{3} 个测试点，满分 {5}。", students, plural(students), data,
                    exam.cases(), plural(exam.cases()), points_text(exam.points()));
  text += graded.opening;
  if (exam.subtasks.size() > kMostSubtaskColumns) return text;
  Message list;
  for (const ExamSubtask& subtask : exam.subtasks) {
    const Message part = how_it_is_scored(subtask);
    list = list.empty() ? part : tr("{}, {}", "{}，{}", list, part);
  }
  return text += tr("Subtasks {}.", "各子任务的分值是 {}。", list);
}

std::vector<Cells> table_of(const GradedClass& graded, Language language) {
  const std::vector<ExamSubtask>& subtasks = graded.exam.subtasks;
  const std::size_t shown =
      subtasks.size() > 1 && subtasks.size() <= kMostSubtaskColumns ? subtasks.size() : 0;
  const auto title = [&](Phrase words) { return std::string(words.in(language)); };
  Cells titles = {title(kStudentTitle), title(kScoreTitle)};
  for (std::size_t i = 0; i < shown; ++i) titles.push_back(formatted("#{}", subtasks[i].id));
  titles.insert(titles.end(),
                {title({"cases", "通过"}), title(kVerdictTitle), title(kFaultsTitle)});
  std::vector<Cells> rows = {titles};
  for (const Student& student : graded.students) {
    Cells& row = rows.emplace_back(Cells{printable(student.name)});
    const auto& marks = student.marks;
    if (!marks) {
      row.resize(titles.size() - 1, "-");
      row.push_back(title({"not graded", "未评测"}));
      continue;
    }
    row.push_back(points_text(marks->score()));
    for (std::size_t i = 0; i < shown; ++i) row.push_back(points_text(marks->subtasks[i].score));
    Cells faults;
    for (const FaultLabel& fault : student.faults)
      faults.push_back(with_short_name(fault.label, graded.terms).in(language));
    const std::size_t cases_run = graded.exam.cases() - marks->cases_with(std::nullopt);
    row.insert(row.end(), {formatted("{}/{}", marks->cases_with(Verdict::AC), cases_run),
                           std::string(name(marks->verdict)), joined(faults, "\n")});
  }
  return rows;
}

Message remarks_on(const Student& student) {
  std::vector<Message> all = student.notes;
  if (student.obstacle) all.insert(all.begin(), student.obstacle->what);
  if (student.fails_further_case)
    all.push_back(
        tr("full marks, but it fails a generated case", "得了满分，但在生成的数据上出错"));
  if (!student.version_of.empty())
    all.push_back(tr("probably another version of {}'s work", "可能是 {} 的另一个版本",
                     printable(student.version_of)));
  if (student.marks && student.marks->cases_with(std::nullopt) > 0) {
    all.push_back(tr("{} cases were not run, after a timeout had lost their subtask",
                     "超时后该子任务已不能得分，有 {} 个测试点没有再运行",
                     student.marks->cases_with(std::nullopt)));
  }
  Message text;
  for (const Message& remark : all)
    text = text.empty() ? remark : tr("{}; {}", "{}；{}", text, remark);
  return text;
}

Sheet skipped_files(const GradedClass& graded, std::size_t most_named) {
  std::map<std::pair<std::string, std::string>, Cells> by_reason;
  for (const auto& [file, reason] : graded.skipped)
    by_reason[{reason.what.en, reason.what.zh}].push_back(printable(file));
  Sheet out;
  if (!by_reason.empty()) out.say(tr("Files that were not graded:", "没有评测的文件："));
  for (auto& [reason, files] : by_reason) {
    const std::size_t more = files.size() - std::min(files.size(), most_named);
    files.resize(files.size() - more);
    out.say_as(Role::Item,
               tr("{}: {}{}", "{}：{}{}", Message(reason.first, reason.second), listed(files),
                  more == 0 ? Message()
                            : tr(", and {} more, which index.html and --json list",
                                 "，另有 {} 个（见 index.html 或 --json）", more)));
  }
  return out;
}

std::string class_text(const GradedClass& graded, Language language) {
  constexpr std::size_t kFilesOnAScreen = 20;
  std::string text =
      wrapped(heading_of(graded).in(language)) + '\n' + laid_out(table_of(graded, language));
  std::string remarks;
  for (const Student& student : graded.students) {
    if (const Message remark = remarks_on(student); !remark.empty())
      remarks +=
          wrapped(tr("{}: {}", "{}：{}", printable(student.name), remark).in(language), "  ");
  }
  if (!remarks.empty()) text += tr("\nNotes:\n{}", "\n备注：\n{}", remarks).in(language);
  const auto paragraph = [&](const Sheet& sheet) {
    return sheet.parts().empty() ? "" : '\n' + terminal_text(sheet, {language});
  };
  return text + paragraph(skipped_files(graded, kFilesOnAScreen)) +
         mistakes_text(graded, language) + paragraph(graded.on_data);
}

}  // namespace cirno
