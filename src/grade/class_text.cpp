#include "grade/class_text.h"

#include <algorithm>

#include "report/summary.h"
#include "report/text_report.h"

namespace cirno {
namespace {

// More would not fit a screen. The CSV has them all.
constexpr std::size_t kMostSubtaskColumns = 8;
constexpr std::size_t kWidestName = 40;

using Cells = std::vector<std::string>;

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
    for (std::size_t i = 1; i < columns; ++i) {
      const std::string fill(widths[i] - columns_of(row[i]), ' ');
      line += "  " + (i + 2 < columns ? fill + row[i] : row[i] + fill);
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string table_of(const GradedClass& graded, Language language) {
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
    const std::size_t cases_run = graded.exam.cases() - marks->cases_with(std::nullopt);
    row.insert(row.end(), {formatted("{}/{}", marks->cases_with(Verdict::AC), cases_run),
                           std::string(name(marks->verdict)), fault_labels(student)});
  }
  return laid_out(rows);
}

Message how_it_is_scored(const ExamSubtask& subtask) {
  constexpr std::array<Phrase, 3> kRules = {{{"", ""},
                                             {" (case by case)", "（逐点累加）"},
                                             {" (for any one case)", "（通过任意一点即得）"}}};
  const ScoredBy rule = subtask.rule == ScoredBy::Share ? ScoredBy::Sum : subtask.rule;
  return tr("#{}: {}{}", "#{}：{}{}", subtask.id, points_text(subtask.points), kRules[index(rule)]);
}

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
  Cells en;
  Cells zh;
  for (const ExamSubtask& subtask : exam.subtasks) {
    const Message part = how_it_is_scored(subtask);
    en.push_back(part.en);
    zh.push_back(part.zh);
  }
  return text +=
         tr("Subtasks {}.", "各子任务的分值是 {}。", Message(joined(en, ", "), joined(zh, "，")));
}

std::string mistakes_text(const std::vector<Student>& students, Language language) {
  const std::vector<CommonMistake> mistakes = common_mistakes(students);
  if (mistakes.empty()) return "";
  std::string text =
      tr("\nMistakes, the most frequent first:\n", "\n错误汇总（按人数从多到少）：\n").in(language);
  for (const auto& [example, makers, differs_by_student] : mistakes) {
    Cells names;
    for (const Student* student : makers) names.push_back(printable(student->name));
    const std::string lead = formatted("{:3}  ", makers.size());
    text += wrapped(
        tr("{}: {}", "{}：{}", example->label, Message(joined(names, ", "), joined(names, "、")))
            .in(language),
        lead);
    const Message meaning =
        differs_by_student ? tr("For {}: {}", "以 {} 为例：{}", names.front(), example->meaning)
                           : example->meaning;
    text += wrapped(meaning.in(language), std::string(lead.size() + 2, ' '));
  }
  return text;
}

void add_marks(Sheet& out, const Student& student) {
  const Marks& marks = *student.marks;
  double points = 0;
  for (const SubtaskMark& subtask : marks.subtasks) points += subtask.points;
  out.say(tr("{0}: {1} of {2} points, {3}.", "{0}：{1} 分（满分 {2}），{3}。",
             printable(student.name), points_text(marks.score()), points_text(points),
             name(marks.verdict)));
  if (marks.verdict == Verdict::CE) return;
  for (const SubtaskMark& subtask : marks.subtasks) {
    std::vector<std::string> verdicts;
    for (const CaseMark& test : subtask.cases)
      verdicts.push_back(test.share > 0 ? formatted("{}%", as_shown(100 * test.share))
                                        : std::string(test.verdict ? name(*test.verdict) : "-"));
    out.say_as(Role::Detail,
               tr("Subtask {}, {} of {}: {}", "子任务 {}（{}/{} 分）：{}", subtask.id,
                  points_text(subtask.score), points_text(subtask.points), joined(verdicts, " ")));
    if (subtask.blocked_by)
      out.say_as(Role::Detail, tr("It gives no points without subtask {}.",
                                  "它依赖子任务 {}，所以不得分。", *subtask.blocked_by));
  }
}

}  // namespace

std::vector<CommonMistake> common_mistakes(const std::vector<Student>& students) {
  std::vector<CommonMistake> mistakes;
  for (const Student& student : students) {
    for (const FaultLabel& fault : student.faults) {
      auto known = std::ranges::find_if(mistakes, [&](const CommonMistake& mistake) {
        return mistake.example->label == fault.label;
      });
      if (known == mistakes.end()) known = mistakes.insert(known, {&fault});
      if (!known->students.empty() && known->students.back() == &student) continue;
      known->students.push_back(&student);
      known->differs_by_student |= fault.meaning.en != known->example->meaning.en;
    }
  }
  std::ranges::stable_sort(mistakes, std::greater(),
                           [](const CommonMistake& mistake) { return mistake.students.size(); });
  return mistakes;
}

std::string fault_labels(const Student& student) {
  std::vector<std::string_view> labels;
  labels.reserve(student.faults.size());
  for (const FaultLabel& fault : student.faults) labels.emplace_back(fault.label);
  return joined(labels, ", ");
}

Message remarks_on(const Student& student) {
  std::vector<Message> all = student.notes;
  if (student.obstacle) all.insert(all.begin(), student.obstacle->what);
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

std::string class_text(const GradedClass& graded, Language language) {
  std::string text = wrapped(heading_of(graded).in(language)) + '\n' + table_of(graded, language);
  std::string remarks;
  for (const Student& student : graded.students) {
    if (const Message remark = remarks_on(student); !remark.empty())
      remarks +=
          wrapped(tr("{}: {}", "{}：{}", printable(student.name), remark).in(language), "  ");
  }
  if (!remarks.empty()) text += tr("\nNotes:\n{}", "\n备注：\n{}", remarks).in(language);
  return text + mistakes_text(graded.students, language);
}

std::string student_text(const Student& student, const Report* report, const TextStyle& style) {
  Sheet out;
  student.marks ? add_marks(out, student)
                : out.say(tr("{}: not graded.", "{}：未评测。", printable(student.name)));
  if (const Message remark = remarks_on(student); !remark.empty())
    out.say(tr("Note: {}.", "备注：{}。", remark));
  if (report != nullptr && !report->faults.empty() && report->verdict() != student.marks->verdict)
    out.say(tr("The faults below are shown on other, smaller inputs, where the verdict differs.",
               "下面的错误是用另外的小数据演示的，所以评测结果不一样。"));
  out.gap();
  if (report != nullptr)
    report->verdict() == Verdict::AC ? add_closing_notes(out, *report) : add_report(out, *report);
  return terminal_text(out, style);
}

}  // namespace cirno
