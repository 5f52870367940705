#include "grade/student_report.h"

#include <set>

#include "base/lines.h"
#include "grade/class_text.h"
#include "grade/html.h"
#include "report/summary.h"
#include "report/text_report.h"

namespace cirno {
namespace {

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
    verdicts.reserve(subtask.cases.size());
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

Sheet sheet_for(const Student& student, const Report* report) {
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
  return out;
}

Html cases_of(const Report& report, const TextStyle& style) {
  constexpr std::size_t kLongestShown = 64 << 10;
  Html all;
  for (const Fault& fault : report.faults) {
    const auto& [test, trial] = fault.failure;
    all += tag(
        "h3", tr("Fault {}", "第 {} 处错误", &fault - report.faults.data() + 1).in(style.language));
    for (const auto& [title, text] : {std::pair{Phrase{"input", "输入"}, &test.input},
                                      {{"right output", "正确输出"}, &test.expected},
                                      {{"your output", "你的输出"}, &trial.run.output}}) {
      all += tag(
          "details",
          tag("summary", title.in(style.language)) +
              (text->size() > kLongestShown
                   ? tag("p", Phrase{"It is too long for this page. Ask your coach for the file.",
                                     "内容太长，这里放不下，请向教练索取文件。"}
                                  .in(style.language))
                   : tag("pre", style.decode ? style.decode(*text) : *text)));
    }
  }
  return all;
}

Html source_of(const Report& report) {
  std::set<std::size_t> marked;
  for (const Fault& fault : report.faults) {
    for (const Lead& lead : fault.location.leads) marked.insert(lead.where.number);
  }
  Html lines;
  std::size_t number = 0;
  for (const std::string_view line : whole_lines(report.build.program.source))
    lines += tag(marked.contains(++number) ? "mark" : "span", line);
  return lines.empty() ? lines : tag("pre class=source", lines);
}

}  // namespace

std::string student_text(const Student& student, const Report* report, const TextStyle& style) {
  return terminal_text(sheet_for(student, report), style);
}

std::string student_page(const Student& student, const Report* report, const TextStyle& style) {
  Html body = html_of(sheet_for(student, report), style);
  const auto add_section = [&](Phrase title, const Html& inside) {
    if (!inside.empty()) body += tag("h2", title.in(style.language)) + inside;
  };
  if (report != nullptr) {
    add_section({"The cases that fail", "出错的数据"}, cases_of(*report, style));
    add_section({"Your source", "你的代码"}, source_of(*report));
  }
  return body.as_page(tr("Report for {}", "{} 的评测报告", student.name).in(style.language),
                      style.language);
}

}  // namespace cirno
