#include "report/text_report.h"

#include "report/coverage_table.h"
#include "report/fault_text.h"
#include "report/source_notes.h"

namespace cirno {
namespace {

constexpr std::size_t kShownCompilerLines = 20;

void add_compile_error(TerminalText& out, const StressRun& run) {
  out.say(tr("CE: {} does not compile.", "CE：{} 编译失败。", printable(run.program.file)));
  out.gap();
  // Of a stray character, the compiler shows the bytes one by one.
  if (!run.hints.empty() && (run.hints.front().where || run.compile_errors.empty())) return;
  out.quote(run.compile_errors, kShownCompilerLines);
  if (run.compile_errors.empty()) {
    out.say(tr("The compiler gave no reason; it may have run out of time or memory.",
               "编译器没有给出原因，可能是编译超时或内存不足。"));
  }
  out.gap();
}

void add_score(TerminalText& out, const StressRun& run) {
  if (run.subtasks.empty()) return;
  std::vector<std::string> points;
  points.reserve(run.subtasks.size());
  for (const auto& [subtask, passed] : run.subtasks)
    points.push_back(formatted("{}/{}", passed ? subtask.points : 0, subtask.points));
  out.say(tr("Score on Cirno's suite: {} of 100 (subtasks: {}). The judge's own data may differ.",
             "在 Cirno 的测试数据上得 {} 分（各子任务：{}）。评测用的数据不同，得分可能有出入。",
             run.score(), joined(points, ", ")));
}

void add_earlier(TerminalText& out, const std::vector<Mending>& earlier) {
  constexpr std::array<Phrase, 3> kWords = {
      {{"is mended", "已经改对了"},
       {"is still there", "还在"},
       {"has a game that now fails in another way", "对应的数据仍然出错，但错得不一样了"}}};
  for (std::size_t i = 0; i < earlier.size(); ++i)
    out.say(tr("Fault {} of the last run {}.", "上一次的第 {} 处错误{}。", i + 1,
               kWords[index(earlier[i])]));
}

void add_pass(TerminalText& out, const StressRun& run) {
  if (run.is_replay) {
    out.say(run.tests == 1
                ? tr("AC: this one game is mended.", "AC：这一组数据已经改对了。")
                : tr("AC: these {} games pass.", "AC：这 {} 组数据都通过了。", run.tests));
    out.say(tr("The whole run is still to do: leave out --input and --tests.",
               "完整的对拍还没有做：请去掉 --input 和 --tests 再运行一次。"));
  } else {
    out.say(tr("AC: no failure in {0} game{1} (seed {2}).",
               "AC：{0} 组数据全部通过（随机种子 {2}）。", run.tests, plural(run.tests), run.seed));
    add_score(out, run);
    add_earlier(out, run.earlier);
    out.add(coverage_table(run.coverage, run.subtask, out.language()));
    out.say(tr("That is evidence, and no proof, that the program is right.",
               "通过这些数据，并不能证明程序正确。"));
    if (!run.is_full)
      out.say(tr("For a full run, leave out --tests.", "去掉 --tests 可以进行完整的对拍。"));
  }
  if (run.sanitized) add_sanitized_pass(out, *run.sanitized, run.program);
}

void add_faults(TerminalText& out, const Report& report) {
  const StressRun& run = *report.run;
  const bool went_on = !run.is_quick && !run.is_replay;
  if (went_on) {
    const std::size_t count = report.faults.size();
    out.say(tr("{0}: {1} fault{2} found.", "{0}：发现 {1} 处错误。", name(report.verdict), count,
               plural(count)));
    add_score(out, run);
    add_earlier(out, run.earlier);
    out.gap();
  }
  for (std::size_t i = 0; i < report.faults.size(); ++i) {
    i == 0 ? add_fault(out, report.faults[i], run, report.faults.size() > 1)
           : add_brief_fault(out, report.faults[i], run, i + 1);
    if (report.faults.size() > 1) out.gap();
  }
  if (run.interrupted) {
    out.say(tr("Interrupted: there may be more faults.", "对拍被中断：可能还有其他错误。"));
  } else if (run.more_may_follow) {
    out.say(tr("More may follow: one fault can hide another.",
               "改完之后可能还会发现其他错误：一处错误可能掩盖另一处。"));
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
  if (report.verdict == Verdict::CE) add_compile_error(out, *run);
  if (report.verdict == Verdict::AC && run) add_pass(out, *run);
  if (report.verdict == Verdict::AC && !run)
    out.say(tr("AC: the output is right for this game.", "AC：这份输出在这组数据上是正确的。"));
  if (!report.faults.empty())
    run ? add_faults(out, report) : add_checked_fault(out, report.faults.front());
  if (run) add_warnings(out, run->warnings);
  if (run) add_hints(out, run->hints);
  if (run && run->program.standard_needed) {
    out.say(tr(
        "Note: the program needs -std={}. Luogu's default is C++14, so choose that standard there.",
        "注意：程序需要 -std={} 才能编译。洛谷默认是 C++14，提交时请选择对应的语言。",
        *run->program.standard_needed));
  }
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
