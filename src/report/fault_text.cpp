#include "report/fault_text.h"

#include "base/lines.h"
#include "base/printable.h"
#include "report/ending_text.h"
#include "report/source_notes.h"

namespace cirno {
namespace {

constexpr std::size_t kShownErrorLines = 5;

std::string_view last_lines(std::string_view text, std::size_t count) {
  // A sanitizer's report goes on with a long legend.
  if (const std::size_t at = text.rfind("\nSUMMARY: "); at != text.npos)
    return text.substr(at + 1, text.find('\n', at + 1) - at);
  std::size_t start = text.find_last_not_of("\r\n");
  while (count-- > 0 && start != text.npos)
    start = start == 0 ? text.npos : text.rfind('\n', start - 1);
  return text.substr(start + 1);
}

// `report` is null where there is only an output.
Message why_no_name(Diagnosis::Status status, const Report* report) {
  switch (status) {
    case Diagnosis::Status::NoneFits:
      if (report == nullptr)
        return tr("No known misreading reproduces this output.", "这不属于已知的常见错误。");
      // One may well fit this one case.
      if (!report->plan.wants_all_faults) {
        return tr(
            "No known misreading, and no pair of them, accounts for the whole program. It may have "
            "more faults at once, which a whole run tells apart.",
            "一两种已知的常见错误还解释不了整个程序。可能是好几处错误叠在了一起，完整地对拍一次就能"
            "把它们分开。");
      }
      return tr("No known misreading holds for this fault on other inputs.",
                "这不属于已知的常见错误。");
    case Diagnosis::Status::TooSlow:
      return tr(
          "The diagnosis is inconclusive: the program is too slow to be tried on enough inputs.",
          "未能完成诊断：程序运行太慢，没能测试足够多的数据。");
    case Diagnosis::Status::Undecided:
      return tr(
          "The diagnosis is inconclusive: Cirno could not finish its search for a misreading.",
          "未能完成诊断：没能把已知的常见错误全部排查完。");
    default: return {};
  }
}

void add_standard_error(Sheet& out, const RunResult& run) {
  if (LineReader(run.errors).at_end()) return;
  out.say(tr("Its standard error ends with:", "标准错误的最后几行是："));
  out.quote(last_lines(run.errors, kShownErrorLines), kShownErrorLines);
}

void add_diagnosis(Sheet& out, const Fault& fault, const Report* report) {
  const Diagnosis& diagnosis = fault.diagnosis;
  if (!diagnosis.description.empty()) return out.say(diagnosis.description);
  if (diagnosis.mistakes.empty()) {
    const Message why = why_no_name(diagnosis.status, report);
    const bool has_warnings = report != nullptr && !report->build.warnings.empty();
    const bool is_explained = !fault.hints.empty() || fault.checks.sanitizer ||
                              (has_warnings && diagnosis.status == Diagnosis::Status::NoneFits);
    if (!why.empty() && !is_explained) out.say(why);
    return;
  }
  if (!fault.hints.empty() && diagnosis.mistakes.size() == 1 &&
      diagnosis.mistakes.front().yields_to_hints)
    return;
  out.say(diagnosis.confirmed() && report != nullptr
              ? tr("Diagnosis, confirmed on {} fresh {}s:", "诊断结果（已用 {} 组新{}验证）：",
                   diagnosis.fresh_cases, report->plan.problem.unit)
              : tr("This fits this one input, and is unconfirmed:",
                   "下面的错误与这一组数据吻合，但尚未验证："));
  for (const Mistake& mistake : diagnosis.mistakes) add_mistake(out, mistake);
  if (diagnosis.rivals.empty()) return;
  out.say(tr("This input cannot tell it from: {}.", "仅凭这组数据，还无法排除：{}。",
             joined(diagnosis.rivals, ", ")));
}

void add_difference(Sheet& out, const Account& account) {
  if (!account.difference) return;
  out.add(*account.difference);
  out.gap();
  out.append(account.why);
  out.gap();
}

void add_line_pair(Sheet& out, const Account& account) {
  if (!account.difference) return;
  part::Difference pair = *account.difference;
  pair.view = part::Difference::View::Pair;
  out.add(std::move(pair));
}

void add_caveats(Sheet& out, const Fault& fault, const Report& report) {
  if (fault.shrinking != Completion::Complete) {
    out.say(tr("Shrinking was cut short; a smaller {} may fail too.",
               "数据没有缩小完；可能还有更小的出错{}。", report.plan.problem.unit));
  }
  for (const Message& caveat : fault.account.caveats) out.say(caveat);
}

void add_source_notes(Sheet& out, const Fault& fault, const Report& report, Role role) {
  if (fault.checks.sanitizer) add_finding(out, *fault.checks.sanitizer, report.build.program);
  add_hints(out, fault.hints);
  add_leads(out, fault.location, report, role);
}

void add_brief_fault(Sheet& out, const Fault& fault, const Report& report, std::size_t number) {
  const Account& account = fault.account;
  const Message place = fault.saved ? tr("{}", "{}", printable(fault.saved->input)) : account.size;
  out.say(account.difference && fault.verdict() == Verdict::WA && !account.rule.empty()
              ? tr("Fault {}: WA on {}, line {} [{}]", "第 {} 处：WA，{} 的第 {} 行 [{}]", number,
                   place, account.difference->line, account.rule)
              : tr("Fault {}: {} on {}", "第 {} 处：{}，{}", number, name(fault.verdict()), place));
  add_caveats(out, fault, report);
  if (fault.verdict() != Verdict::WA)
    out.say_as(Role::Detail, describe_ending(fault.failure.trial.run, report));
  add_line_pair(out, account);
  for (const Mistake& mistake : fault.diagnosis.mistakes) add_mistake(out, mistake);
  if (!fault.diagnosis.description.empty()) out.say_as(Role::Detail, fault.diagnosis.description);
  add_source_notes(out, fault, report, Role::Detail);
}

}  // namespace

void add_findings(Sheet& out, const Fault& fault, const Report& report) {
  const auto& [test, trial] = fault.failure;
  out.input(test.input);
  add_caveats(out, fault, report);
  out.gap();
  if (trial.verdict != Verdict::WA) out.say(describe_ending(trial.run, report));
  add_difference(out, fault.account);
  add_standard_error(out, trial.run);
  add_diagnosis(out, fault, &report);
  add_source_notes(out, fault, report, Role::Plain);
}

void add_faults(Sheet& out, const Report& report) {
  if (report.faults.empty()) return;
  const Fault& first = report.faults.front();
  const bool are_many = report.faults.size() > 1;
  const Case& test = first.failure.test;
  const Message unshrunk =
      test.file.empty()
          ? tr("{0} on {4} {1} (seed {2}), with {3}:",
               "{}：第 {} 组数据出错（随机种子 {}），共 {}：", name(first.verdict()), report.tests,
               report.plan.seed, first.account.size, report.plan.problem.unit)
          : tr("{} on {}, with {}:", "{}：{} 出错，共 {}：", name(first.verdict()),
               printable(test.file), first.account.size);
  out.say(
      !first.account.is_shrunk ? unshrunk
      : are_many
          ? tr("Fault 1: {} (seed {}), shrunk to {}:", "第 1 处：{}（随机种子 {}），已缩小到 {}：",
               name(first.verdict()), report.plan.seed, first.account.size)
          : tr("{0} on {4} {1} (seed {2}), shrunk to {3}:",
               "{}：第 {} 组数据出错（随机种子 {}），已缩小到 {}：", name(first.verdict()),
               report.tests, report.plan.seed, first.account.size, report.plan.problem.unit));
  add_findings(out, first, report);
  for (std::size_t i = 1; i < report.faults.size(); ++i) {
    out.gap();
    add_brief_fault(out, report.faults[i], report, i + 1);
  }
  if (are_many) out.gap();
}

void add_checked_fault(Sheet& out, const Fault& fault) {
  add_difference(out, fault.account);
  add_diagnosis(out, fault, nullptr);
  add_hints(out, fault.hints);
}

void add_early_notice(Sheet& out, const Report& report) {
  const Fault& fault = report.faults.front();
  out.say(tr("Found {0}, on a {2} with {1}. Looking further; Ctrl-C keeps what is found.",
             "已发现 {}（{}）。正在继续分析；按 Ctrl-C 会保留已有的结果。", name(fault.verdict()),
             fault.account.size, report.plan.problem.unit));
  if (fault.account.rule.empty()) out.input(fault.failure.test.input);
  add_line_pair(out, fault.account);
  for (const Mistake& mistake : fault.diagnosis.mistakes) add_mistake(out, mistake);
}

}  // namespace cirno
