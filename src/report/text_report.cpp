#include "report/text_report.h"

#include "report/fault_text.h"
#include "report/summary.h"

namespace cirno {
namespace {

void add_saved(Sheet& out, const SavedFiles& saved) {
  std::vector<std::string> files = {printable(saved.input)};
  for (const std::string& path : {saved.expected, saved.actual, saved.original, saved.errors}) {
    if (!path.empty()) files.push_back(path.substr(path.rfind('/') + 1));
  }
  out.gap();
  out.say_as(Role::Command, tr("Saved: {}", "已保存：{}", listed(files)));
  if (!saved.explain.empty())
    out.say_as(Role::Command, tr("Each move: {}", "逐步讲解：{}", printable(saved.explain)));
  out.say_as(Role::Command, tr("Replay: {}", "重现：{}", printable(saved.replay)));
}

// The top of a long report has left the screen by now.
void add_first_step(Sheet& out, const Fault& first) {
  std::vector<Message> marks;
  if (first.diagnosis.confirmed())
    marks.push_back(tr("{}", "{}", first.diagnosis.mistakes.front().id));
  if (!first.location.mends.empty() && !first.location.leads.empty())
    marks.push_back(tr("line {}", "第 {} 行", first.location.leads.front().where.number));
  const Message which = marks.empty()       ? Message()
                        : marks.size() == 1 ? tr(" ({})", "（{}）", marks[0])
                                            : tr(" ({}, {})", "（{}，{}）", marks[0], marks[1]);
  out.gap();
  out.say(tr("Mend fault 1 first{}, and then test again.", "请先改第 1 处错误{}，改完再测一次。",
             which));
}

std::string with_coloured_verdict(const Sheet& sheet, Verdict verdict, const TextStyle& style) {
  std::string text = terminal_text(sheet, style);
  if (!style.colour) return text;
  text.insert(name(verdict).size(), "\x1B[0m");
  return text.insert(0, verdict == Verdict::AC ? "\x1B[1;32m" : "\x1B[1;31m");
}

}  // namespace

void add_report(Sheet& out, const Report& report) {
  add_summary(out, report);
  add_faults(out, report);
  if (!report.faults.empty() && !report.plan.wants_all_faults &&
      !report.plan.problem.opening.empty())
    out.say(report.plan.problem.opening);
  add_closing_notes(out, report);
  if (!report.faults.empty() && report.faults.front().saved)
    add_saved(out, *report.faults.front().saved);
  if (report.faults.size() > 1) add_first_step(out, report.faults.front());
}

std::string text_report(const Report& report, const TextStyle& style) {
  Sheet out;
  add_report(out, report);
  return with_coloured_verdict(out, report.verdict(), style);
}

std::string text_of_check(const std::optional<Fault>& fault, const TextStyle& style) {
  Sheet out;
  out.say(
      fault ? tr("WA: the output is wrong.", "WA：输出有误。")
            : tr("AC: the output is right for this input.", "AC：这份输出在这组数据上是正确的。"));
  out.gap();
  if (fault) add_checked_fault(out, *fault);
  return with_coloured_verdict(out, fault ? Verdict::WA : Verdict::AC, style);
}

Message describe(const Progress& progress) {
  if (progress.copy > 0) {
    Progress plain = progress;
    plain.copy = 0;
    return tr("Edited copy {}: {}", "第 {} 份修改：{}", progress.copy, describe(plain));
  }
  switch (progress.stage) {
    case Progress::Stage::Compiling: return tr("Compiling", "正在编译");
    case Progress::Stage::Testing:
      return tr("Testing: {} of {} {}s", "正在对拍：{} / {}", progress.done, progress.total,
                progress.unit);
    case Progress::Stage::Shrinking:
      return tr("Test {} fails; shrinking it", "第 {} 组数据出错，正在缩小", progress.done);
    case Progress::Stage::Surveying:
      if (progress.done == 0) return tr("Looking for the cause", "正在分析原因");
      return tr("{0} fault{1} so far; looking for more", "已发现 {0} 处错误，正在寻找其他错误",
                progress.done, plural(progress.done));
    case Progress::Stage::Locating:
      return tr("Looking for the line of fault {}: {} of at most {} edits",
                "正在定位第 {} 处错误：已试 {} 种修改，最多 {} 种", progress.fault,
                std::min(progress.done, progress.total), progress.total);
    case Progress::Stage::Scoring: return tr("Scoring", "正在评分");
    case Progress::Stage::Sanitizing:
      return tr("Running it under the sanitizers", "正在用 sanitizer 检查");
  }
  return {};
}

}  // namespace cirno
