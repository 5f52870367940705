#include "report/fix_report.h"

#include "base/lines.h"
#include "base/strings.h"
#include "report/source_notes.h"

namespace cirno {
namespace {

using Outcome = FixReport::Outcome;

Message in_brief(const Fault& fault, const Report& report) {
  const Account& account = fault.account;
  const std::optional<SanitizerFinding>& finding = fault.checks.sanitizer;
  const Phrase unit = report.plan.problem.unit;
  if (fault.diagnosis.confirmed()) {
    const Mistake& mistake = fault.diagnosis.mistakes.front();
    return tr("{}: it behaved as if {}", "{}：程序的行为相当于「{}」", mistake.id, mistake.as_if);
  }
  if (fault.verdict() == Verdict::AC)
    return tr("what the sanitizers objected to: {}", "sanitizer 发现的问题：{}",
              excerpt(finding->what, kScreenWidth));
  if (!report.build.program.can_judge(fault.verdict()))
    return tr("a run that the page stopped, on a {1} with {0}", "被网页中止的运行（{}）",
              account.size, unit);
  Message plain =
      tr("{0} on a {2} with {1}", "{}（{}）", name(fault.verdict()), account.size, unit);
  if (finding && !finding->meaning.en.empty())
    return tr("{}: {}", "{}：{}", plain, finding->meaning);
  const auto& wrong = account.difference;
  if (fault.verdict() != Verdict::WA || !wrong || !wrong->expected || !wrong->actual ||
      !account.limiting_size.empty())
    return plain;
  return tr("WA{}: it printed \"{}\" for \"{}\"", "WA{0}：应当输出「{2}」，却输出了「{1}」",
            account.rule.empty() ? "" : formatted(" [{}]", account.rule),
            excerpt(*wrong->actual, kScreenWidth), excerpt(*wrong->expected, kScreenWidth));
}

std::string numbers_of(const std::vector<std::size_t>& lines) {
  std::vector<std::string> numbers;
  numbers.reserve(lines.size());
  for (const std::size_t line : lines) numbers.push_back(std::to_string(line));
  return joined(numbers, ", ");
}

Message what_passed(const Report& report) {
  const ProblemFacts& problem = report.plan.problem;
  const Phrase sanitizers =
      report.build.program.kind == ProgramKind::Python ? Phrase{"", ""}
      : report.sanitized && report.sanitized->finished
          ? Phrase{", and the sanitizers find nothing", "，sanitizer 也没有发现问题"}
          : Phrase{"; the sanitizers could not check it", "；没能用 sanitizer 检查"};
  if (!problem.has_fresh_cases)
    return tr("passes {3} {0} test{1}{2}. It was tried on no other input",
              "通过了给定的 {0} 个测试点{2}。没有用其他数据测试过", report.tests,
              plural(report.tests), sanitizers, report.tests == 1 ? "this" : "these");
  if (problem.scope.empty() || !report.marks)
    return tr("passes {} {}s (seed {}){}{}", "通过了 {} 组{}（随机种子 {}）{}{}", report.tests,
              problem.unit, report.plan.seed,
              report.marks ? tr(" and {}", "和 {}", problem.exam_name) : Message(), sanitizers);
  return tr("passes {0} {6}s of {1} (seed {2}){3}. It scores {4} of 100 on {5}",
            "通过了{1} 的 {0} 组数据（随机种子 {2}）{3}。它在 {5}上得 {4} 分", report.tests,
            problem.scope, report.plan.seed, sanitizers, points_text(report.marks->score()),
            problem.exam_name, problem.unit);
}

void add_what_is_left(Sheet& out, const FixReport& report) {
  const Report& last = report.last;
  const Phrase unit = last.plan.problem.unit;
  if (const Fault* objection = last.sanitizers_objection()) {
    out.say(tr("It passes every {}, but only by luck:", "程序通过了所有{}，但只是碰巧：", unit));
    add_finding(out, *objection->checks.sanitizer, last.build.program);
  }
  for (const Fault& fault : last.faults) {
    out.say(tr("Not mended: {}.", "没有改好：{}。", in_brief(fault, last)));
    add_hints(out, fault.hints);
    if (report.patch.empty()) add_leads(out, fault.location, last, Role::Plain);
  }
  if (report.shortfall) add_shortfall(out, *report.shortfall, false);
  if (!report.interrupted) add_shortfalls(out, last.faults);
  if (last.build.program.is_emulated) return;
  out.say(report.patch.empty()
              ? tr("'cirno stress' shows a small {} for each fault.",
                   "用 cirno stress 可以看到每处错误的小{}。", unit)
              : tr("'cirno stress' shows a small {} for each fault, and where to look.",
                   "用 cirno stress 可以看到每处错误的小{}，以及可疑的代码行。", unit));
}

}  // namespace

void add_fix(Sheet& out, const FixReport& report) {
  const std::string file = printable(report.original.file);
  const Report& last = report.last;
  switch (report.outcome) {
    case Outcome::RightAsItIs:
      out.say(tr("Nothing to fix: {} {}.", "不需要修改：{} {}。", file, what_passed(last)));
      break;
    case Outcome::Fixed:
      out.say(tr("Fixed: with the diff below, {} {}.", "已改好：按下面的 diff 修改后，{} {}。",
                 file, what_passed(last)));
      break;
    case Outcome::Partial:
      out.say(
          tr("Partial: the diff below mends the {1} of each fault that is listed with it, but {0} "
             "still does not pass.",
             "只改好了一部分：下面的 diff 能改对所列错误的那组数据，但 {} 仍然不能通过。", file,
             last.plan.problem.unit));
      break;
    case Outcome::NotFound:
      out.say(report.edits_tried == 0 ? tr("No fix was found: Cirno had no edit of {} to try.",
                                           "没有找到改法：Cirno 没有可以在 {} 上尝试的修改。", file)
                                      : tr("No fix was found among {0} small edit{2} of {1}.",
                                           "对 {1} 试了 {0} 种小修改，没有找到改法。",
                                           report.edits_tried, file, plural(report.edits_tried)));
      break;
  }
  for (const auto& [fault, edit, lines, rivals] : report.mended) {
    out.say_as(Role::Item,
               lines.size() == 1
                   ? tr("Line {} ({}) mends {}.", "第 {} 行（{}）改正了 {}。", lines[0],
                        name_of(edit).description, in_brief(fault, last))
                   : tr("Lines {} ({}) mend {}.", "第 {} 行（{}）改正了 {}。", numbers_of(lines),
                        name_of(edit).description, in_brief(fault, last)));
    if (!rivals.empty())
      out.say(
          tr("Other edits, at line{1} {0}, passed in a trial too, so these tests cannot tell which "
             "you meant.",
             "第 {0} 行还有别的改法在试验中也能通过，单凭这些测试点分不出哪一种才是你的本意。",
             numbers_of(rivals), plural(rivals.size())));
    if (edit == Edit::Kind::SpecialCase && !last.plan.problem.has_fresh_cases)
      out.say(tr("A special case may only hide the fault. Test it with --std and --gen.",
                 "特判可能只是掩盖了错误，请用 --std 和 --gen 对拍验证。"));
  }
  out.append(last.series.remarks);
  if (!report.passes()) add_what_is_left(out, report);
  if (report.outcome == Outcome::RightAsItIs) add_warnings(out, last.build.warnings);
  if (report.outcome == Outcome::Fixed)
    out.say(tr("Passing is no proof: make sure that you see why each edit is right.",
               "通过测试不等于证明：请想清楚每一处为什么要这样改。"));
}

std::string fix_text(const FixReport& report, const TextStyle& style) {
  Sheet out;
  add_fix(out, report);
  return terminal_text(out, style) + (report.patch.empty() ? "" : "\n");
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
