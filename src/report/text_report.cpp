#include "report/text_report.h"

#include "report/fault_text.h"
#include "report/summary.h"

namespace cirno {
namespace {

void add_faults(TerminalText& out, const Report& report) {
  const StressRun& run = *report.run;
  for (std::size_t i = 0; i < report.faults.size(); ++i) {
    i == 0 ? add_fault(out, report.faults[i], run, report.faults.size() > 1)
           : add_brief_fault(out, report.faults[i], run, i + 1);
    if (report.faults.size() > 1) out.gap();
  }
}

// Not wrapped: these are for copying.
void add_saved(TerminalText& out, const Fault& fault) {
  const SavedFiles& saved = *fault.saved;
  std::vector<std::string> files = {printable(saved.input)};
  for (const std::string& path : {saved.expected, saved.actual, saved.errors}) {
    if (!path.empty()) files.push_back(path.substr(path.rfind('/') + 1));
  }
  out.gap();
  out.add(tr("Saved: {}\n", "已保存：{}\n", Message(joined(files, ", "), joined(files, "、")))
              .in(out.language()));
  if (!saved.explain.empty())
    out.add(tr("Each move: {}\n", "逐步讲解：{}\n", printable(saved.explain)).in(out.language()));
  out.add(tr("Replay: {}\n", "重现：{}\n", printable(saved.replay)).in(out.language()));
}

std::string with_coloured_verdict(std::string text, Verdict verdict) {
  text.insert(name(verdict).size(), "\x1B[0m");
  return text.insert(0, verdict == Verdict::AC ? "\x1B[1;32m" : "\x1B[1;31m");
}

}  // namespace

std::string text_report(const Report& report, const TextStyle& style) {
  TerminalText out(style);
  const std::optional<StressRun>& run = report.run;
  add_summary(out, report);
  if (!report.faults.empty())
    run ? add_faults(out, report) : add_checked_fault(out, report.faults.front());
  if (run) add_closing_notes(out, report);
  if (!report.faults.empty() && report.faults.front().saved) add_saved(out, report.faults.front());
  std::string text = std::move(out).take();
  return style.colour ? with_coloured_verdict(std::move(text), report.verdict) : text;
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
      return tr("Testing: {} of {} games", "正在对拍：{} / {}", progress.games_done,
                progress.games);
    case Progress::Stage::Diagnosing:
      return tr("Game {} fails; looking for the cause", "第 {} 组数据出错，正在分析原因",
                progress.games_done);
    case Progress::Stage::Shrinking:
      return tr("Game {} fails; shrinking it", "第 {} 组数据出错，正在缩小", progress.games_done);
    case Progress::Stage::Surveying:
      return tr("{0} fault{1} so far; looking for more", "已发现 {0} 处错误，正在寻找其他错误",
                progress.faults, plural(progress.faults));
    case Progress::Stage::Locating:
      return tr("Looking for the line of fault {}: {} of at most {} edits",
                "正在定位第 {} 处错误：已试 {} 种修改，最多 {} 种", progress.faults,
                std::min(progress.games_done, progress.games), progress.games);
    case Progress::Stage::Scoring: return tr("Scoring", "正在评分");
    case Progress::Stage::Sanitizing:
      return tr("Running it under the sanitizers", "正在用 sanitizer 检查");
  }
  return {};
}

}  // namespace cirno
