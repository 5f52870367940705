#include "report/summary.h"

#include <algorithm>

#include "base/printable.h"
#include "report/source_notes.h"

namespace cirno {
namespace {

constexpr std::size_t kShownCompilerLines = 20;

void add_compile_error(Sheet& out, const BuildReport& build) {
  const std::string file = printable(build.program.file);
  out.say(build.program.is_emulated
              ? tr("CE: {} does not compile in this page.", "CE：{} 在网页里编译失败。", file)
              : tr("CE: {} does not compile.", "CE：{} 编译失败。", file));
  out.gap();
  // Of a stray character, the compiler shows the bytes one by one.
  if (!build.hints.empty() && (build.hints.front().where || build.errors->empty())) return;
  out.quote(*build.errors, kShownCompilerLines);
  if (build.program.is_emulated && build.hints.empty()) {
    out.say(tr("The judge's GCC takes a few things that this compiler refuses.",
               "少数写法在这里会报错，而评测机的 GCC 可以接受。"));
  }
  if (build.errors->empty()) {
    out.say(tr("The compiler gave no reason; it may have run out of time or memory.",
               "编译器没有给出原因，可能是编译超时或内存不足。"));
  }
  out.gap();
}

void add_opening(Sheet& out, const Report& report) {
  if (!report.plan.problem.opening.empty()) out.say(report.plan.problem.opening);
}

void add_score(Sheet& out, const Report& report) {
  if (!report.marks) return;
  std::vector<std::string> points;
  double most = 0;
  bool is_whole = true;
  for (const SubtaskMark& subtask : report.marks->subtasks) {
    const bool is_known = report.build.program.can_judge(subtask.verdict());
    points.push_back(formatted("{}/{}", is_known ? points_text(subtask.score) : "?",
                               points_text(subtask.points)));
    most += subtask.points;
    is_whole = is_whole && is_known;
  }
  out.say(is_whole
              ? tr("Score on {0}: {1} of {3} (subtasks: {2}). The judge's own data may differ.",
                   "在 {}上得 {} 分（各子任务：{}）。评测用的数据不同，得分可能有出入。",
                   report.plan.problem.exam_name, points_text(report.marks->score()),
                   joined(points, ", "), points_text(most))
              : tr("The score cannot be told where the page stopped the program (subtasks: {}).",
                   "程序被网页中止的子任务无法评分（各子任务：{}）。", joined(points, ", ")));
}

void add_earlier(Sheet& out, const std::vector<Mending>& earlier) {
  constexpr std::array<Phrase, 3> kWords = {
      {{"is mended", "已经改对了"},
       {"is still there", "还在"},
       {"has an input that now fails in another way", "对应的数据仍然出错，但错得不一样了"}}};
  for (std::size_t i = 0; i < earlier.size(); ++i)
    out.say(tr("Fault {} of the last run {}.", "上一次的第 {} 处错误{}。", i + 1,
               kWords[index(earlier[i])]));
}

void add_pass(Sheet& out, const Report& report) {
  const Phrase unit = report.plan.problem.unit;
  if (report.plan.is_replay) {
    out.say(report.tests == 1
                ? tr("AC: this one {} is mended.", "AC：这一组{}已经改对了。", unit)
                : tr("AC: these {} {}s pass.", "AC：这 {} 组{}都通过了。", report.tests, unit));
    out.say(report.plan.problem.has_fresh_cases
                ? tr("The whole run is still to do: leave out --input and --tests.",
                     "完整的对拍还没有做：请去掉 --input 和 --tests 再运行一次。")
                : tr("The whole run is still to do: test it again with your generator, or on all "
                     "the tests.",
                     "完整的对拍还没有做：请再用生成器或全部测试点测试一次。"));
  } else {
    out.say(tr("AC: no failure in {0} {3}{1} (seed {2}).",
               "AC：{0} 组数据全部通过（随机种子 {2}）。", report.tests, plural(report.tests),
               report.plan.seed, unit));
    add_opening(out, report);
    add_score(out, report);
    add_earlier(out, report.earlier);
    out.append(report.series.coverage);
    out.say(tr("That is evidence, and no proof, that the program is right.",
               "通过这些数据，并不能证明程序正确。"));
    if (report.build.program.is_emulated)
      out.say(
          tr("Its time and memory on the judge were not measured, and there a missing #include may "
             "still be a CE.",
             "网页测不出程序在评测时的用时和内存；漏写的 #include 在评测时也仍可能导致 CE。"));
    if (!report.plan.is_full)
      out.say(tr("For a full run, leave out --tests.", "去掉 --tests 可以进行完整的对拍。"));
  }
  if (report.sanitized) add_sanitized_pass(out, report);
}

// A page's own limits are no fault of hers, so a run that it stopped is not counted as one.
Message count_of_faults(const Report& report) {
  const auto is_judged = [&](const Fault& fault) {
    return report.build.program.can_judge(fault.verdict());
  };
  const auto first = std::find_if(report.faults.begin(), report.faults.end(), is_judged);
  const std::size_t count = std::count_if(first, report.faults.end(), is_judged);
  if (count == 0)
    return tr("No verdict: the page had to stop the program.", "无法判定：网页不得不中止了程序。");
  Message text = tr("{0}: {1} fault{2} found.", "{0}：发现 {1} 处错误。", name(first->verdict()),
                    count, plural(count));
  if (count < report.faults.size())
    text += tr("The page also had to stop the program.", "此外，网页还中止过程序。");
  return text;
}

}  // namespace

void add_summary(Sheet& out, const Report& report) {
  if (report.verdict() == Verdict::CE) return add_compile_error(out, report.build);
  if (report.verdict() == Verdict::AC) return add_pass(out, report);
  if (!report.plan.wants_all_faults) return;
  out.say(count_of_faults(report));
  add_opening(out, report);
  add_score(out, report);
  add_earlier(out, report.earlier);
  out.gap();
}

void add_closing_notes(Sheet& out, const Report& report) {
  const BuildReport& build = report.build;
  out.append(report.series.remarks);
  add_shortfalls(out, report.faults);
  if (report.interrupted) {
    out.say(tr("Interrupted: there may be more faults.", "对拍被中断：可能还有其他错误。"));
  } else if (report.more_may_follow) {
    out.say(tr("More may follow: one fault can hide another.",
               "改完之后可能还会发现其他错误：一处错误可能掩盖另一处。"));
  }
  add_warnings(out, build.warnings);
  add_hints(out, build.hints);
  if (!build.program.standard_needed) return;
  out.say(tr(
      "Note: the program needs -std={}. Luogu's default is C++14, so choose that standard there.",
      "注意：程序需要 -std={} 才能编译。洛谷默认是 C++14，提交时请选择对应的语言。",
      *build.program.standard_needed));
}

}  // namespace cirno
