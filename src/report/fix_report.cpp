#include "report/fix_report.h"

#include "base/strings.h"
#include "judge/compare.h"
#include "p7506/rules/rule_names.h"
#include "report/fault_text.h"
#include "report/source_notes.h"

namespace cirno {
namespace {

using Outcome = FixReport::Outcome;

Message in_brief(const Fault& fault, const ProgramFacts& program) {
  const auto& [game, trial] = fault.failure;
  if (fault.diagnosis.confirmed()) {
    const Hypothesis::Part& part = fault.diagnosis.hypothesis->parts.front();
    return tr("{}: it behaved as if {}", "{}：程序的行为相当于「{}」", part.misreading->id,
              part.form.as_if);
  }
  if (trial.verdict == Verdict::AC)
    return tr("what the sanitizers objected to: {}", "sanitizer 发现的问题：{}",
              excerpt(fault.sanitizer->what, kScreenWidth));
  const Message size = size_of(game.deal);
  if (!program.can_judge(trial.verdict))
    return tr("a run that the page stopped, on a game with {}", "被网页中止的运行（{}）", size);
  if (fault.sanitizer && !fault.sanitizer->meaning.en.empty())
    return tr("{} on a game with {}: {}", "{}（{}）：{}", name(trial.verdict), size,
              fault.sanitizer->meaning);
  const auto& wrong = fault.wrong_line;
  if (trial.verdict != Verdict::WA || !wrong || !wrong->expected || !wrong->actual || fault.size)
    return tr("{} on a game with {}", "{}（{}）", name(trial.verdict), size);
  return tr("WA [{}]: it printed \"{}\" for \"{}\"", "WA [{0}]：应当输出「{2}」，却输出了「{1}」",
            id(wrong->clause), excerpt(*wrong->actual, kScreenWidth), *wrong->expected);
}

Message what_passed(const StressRun& run) {
  const bool is_sanitized = run.sanitized && run.sanitized->finished;
  const Phrase sanitizers =
      is_sanitized ? Phrase{", and the sanitizers find nothing", "，sanitizer 也没有发现问题"}
                   : Phrase{"; the sanitizers could not check it", "；没能用 sanitizer 检查"};
  if (run.subtask.number == kWholeProblem.number)
    return tr("passes {} games (seed {}) and Cirno's suite{}",
              "通过了 {} 组数据（随机种子 {}）和 Cirno 的测试数据{}", run.tests, run.seed,
              sanitizers);
  return tr("passes {} games of subtask {} (seed {}){}. It scores {} of 100 on Cirno's suite",
            "通过了子任务 {1} 的 {0} 组数据（随机种子 {2}）{3}。它在 Cirno 的测试数据上得 {4} 分",
            run.tests, run.subtask.number, run.seed, sanitizers, run.score());
}

void add_what_is_left(Sheet& out, const FixReport& report) {
  const StressRun& run = *report.last.run;
  if (run.sanitized && run.sanitized->finding) {
    out.say(tr("It passes every game, but only by luck:", "程序通过了所有数据，但只是碰巧："));
    add_finding(out, *run.sanitized->finding, run.program);
  }
  for (const Fault& fault : report.last.faults) {
    out.say(tr("Not mended: {}.", "没有改好：{}。", in_brief(fault, report.original)));
    add_hints(out, fault.hints);
  }
  if (report.shortfall) add_shortfall(out, *report.shortfall, false);
  if (!report.interrupted) add_shortfalls(out, report.last.faults);
  if (run.program.is_emulated) return;
  out.say(tr("'cirno stress' shows a small game for each fault, and where to look.",
             "用 cirno stress 可以看到每处错误的小数据，以及可疑的代码行。"));
}

}  // namespace

void add_fix(Sheet& out, const FixReport& report) {
  const std::string file = printable(report.original.file);
  const StressRun& run = *report.last.run;
  switch (report.outcome) {
    case Outcome::RightAsItIs:
      out.say(tr("Nothing to fix: {} {}.", "不需要修改：{} {}。", file, what_passed(run)));
      break;
    case Outcome::Fixed:
      out.say(tr("Fixed: with the diff below, {} {}.", "已改好：按下面的 diff 修改后，{} {}。",
                 file, what_passed(run)));
      break;
    case Outcome::Partial:
      out.say(
          tr("Partial: the diff below mends the game of each fault that is listed with it, but {} "
             "still does not pass.",
             "只改好了一部分：下面的 diff 能改对所列错误的那组数据，但 {} 仍然不能通过。", file));
      break;
    case Outcome::NotFound:
      out.say(report.edits_tried == 0 ? tr("No fix was found: Cirno had no edit of {} to try.",
                                           "没有找到改法：Cirno 没有可以在 {} 上尝试的修改。", file)
                                      : tr("No fix was found among {0} small edit{2} of {1}.",
                                           "对 {1} 试了 {0} 种小修改，没有找到改法。",
                                           report.edits_tried, file, plural(report.edits_tried)));
      break;
  }
  for (const auto& [fault, lines] : report.mended) {
    std::vector<std::string> numbers;
    numbers.reserve(lines.size());
    for (const std::size_t line : lines) numbers.push_back(std::to_string(line));
    out.say_as(Role::Item, lines.size() == 1
                               ? tr("Line {} mends {}.", "第 {} 行改正了 {}。", numbers[0],
                                    in_brief(fault, report.original))
                               : tr("Lines {} mend {}.", "第 {} 行改正了 {}。",
                                    joined(numbers, ", "), in_brief(fault, report.original)));
  }
  if (!report.passes()) add_what_is_left(out, report);
  if (report.outcome == Outcome::RightAsItIs) add_warnings(out, run.warnings);
  if (report.outcome == Outcome::Fixed)
    out.say(tr("Passing is no proof: make sure that you see why each edit is right.",
               "通过测试不等于证明：请想清楚每一处为什么要这样改。"));
}

std::string fix_text(const FixReport& report, const TextStyle& style) {
  TerminalText out(style);
  add_fix(out, report);
  return std::move(out).take() + (report.patch.empty() ? "" : "\n");
}

std::string diff_for_terminal(std::string_view diff, const TextStyle& style) {
  std::string text;
  LineReader lines(diff);
  while (const auto line = lines.next()) {
    const std::string_view colour = line->starts_with('+')   ? "\x1B[32m"
                                    : line->starts_with('-') ? "\x1B[31m"
                                                             : "";
    const std::string shown =
        printable(replaced(style.decode ? style.decode(*line) : *line, "\t", kIndent));
    text +=
        style.colour && !colour.empty() ? formatted("{}{}\x1B[0m\n", colour, shown) : shown + '\n';
  }
  return text;
}

}  // namespace cirno
