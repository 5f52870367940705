#include "report/source_notes.h"

#include <utility>

#include "base/printable.h"
#include "base/ranges.h"

namespace cirno {
namespace {

Message in_words(Evidence evidence, Phrase unit) {
  switch (evidence) {
    case Evidence::ChangeMends:
      return tr("changing this line mends the {}", "改动这一行，这组{}就对了", unit);
    case Evidence::AdditionMends:
      return tr("one more statement in or after this line mends the {}",
                "在这一行里或它后面加一条语句，这组{}就对了", unit);
    case Evidence::AdditionBefore:
      return tr("one more statement before this line mends the {}",
                "在这一行前面加一条语句，这组{}就对了", unit);
    case Evidence::ChangesMendTogether:
      return tr("this is one of several changes that together mend the {}",
                "这一行和另外几处一起改，这组{}就对了", unit);
    case Evidence::LargerSizeMends:
      return tr("a larger size here mends the {}", "把这里的数组开大，这组{}就对了", unit);
    case Evidence::DeclaresArray:
      return tr("an array of that size is declared here", "用到这个大小的数组在这里定义");
    case Evidence::Warning: return tr("the compiler warns of it", "编译器对这一行有警告");
    case Evidence::Sanitizer: break;
    case Evidence::Traceback:
      return tr("the traceback ends here; the cause may be earlier",
                "异常在这里抛出；原因可能在前面");
    case Evidence::OnlyInFailingCases:
      return tr("it ran only in failing {}s", "只有出错的{}才执行到这一行", unit);
    case Evidence::ChangeMayMakeUp:
      return tr("weak evidence: an edit here mends the {}, but may only make up for another fault",
                "证据较弱：改动这里能改对这组{}，但也可能只是掩盖了另一处错误", unit);
    case Evidence::ChangeComesCloser:
      return tr("weak evidence: a change here helps, but some {}s still fail",
                "证据较弱：改动这一行有帮助，但仍有{}出错", unit);
    case Evidence::ChangeMendsOnlyThis:
      return tr("weak evidence: a change here mends this {}, but breaks another",
                "证据较弱：改动这一行能改对这组{}，但别的数据会出错", unit);
    case Evidence::MostlyInFailingCases:
      return tr("weak evidence: it ran mostly in failing {}s", "证据较弱：执行到这一行的{}大多出错",
                unit);
  }
  return {};
}

}  // namespace

void add_leads(Sheet& out, const Location& location, const Report& report, Role role) {
  if (location.leads.empty()) {
    if (location.edits_tried > 0)
      out.say_as(role,
                 tr("Cirno could not tell which line is at fault.", "没能确定是哪一行的问题。"));
    return;
  }
  bool is_first = true;
  for (const auto& [where, evidence] : location.leads) {
    if (evidence == Evidence::Sanitizer) continue;  // their finding has just quoted it
    if (std::exchange(is_first, false))
      out.say_as(role, tr("Where to look in {}:", "请检查 {} 的这几行：",
                          printable(report.build.program.file)));
    out.add(where);
    out.say_as(Role::Evidence, in_words(evidence, report.plan.problem.unit));
  }
  if (!location.block) return;
  out.say_as(
      role,
      tr("Several signs point into the block that starts here, and no edit that was tried mends "
         "them. It may need rethinking:",
         "好几处迹象都指向从这一行开始的代码块，而试过的修改都没能改对它，这一段的思路可能要重新考"
         "虑："));
  out.add(*location.block);
}

void add_shortfall(Sheet& out, const Shortfall& shortfall, bool never_ran) {
  out.say(never_ran ? tr("No edit of the source was tried: {}.", "没有尝试修改源代码：{}。",
                         shortfall.why)
                    : tr("The search for an edit was cut short: {}.", "没有试完所有的修改：{}。",
                         shortfall.why));
}

void add_shortfalls(Sheet& out, const std::vector<Fault>& faults) {
  std::vector<std::string> said;
  for (const Fault& fault : faults) {
    const Location& location = fault.location;
    if (!location.is_final || !location.shortfall || has_item(said, location.shortfall->why.en))
      continue;
    said.push_back(location.shortfall->why.en);
    add_shortfall(out, *location.shortfall, location.never_ran());
  }
}

void add_hints(Sheet& out, const std::vector<Hint>& hints) {
  for (const Hint& hint : hints) {
    out.say_as(Role::Hint, hint.text);
    if (hint.where) out.add(*hint.where);
  }
}

void add_finding(Sheet& out, const SanitizerFinding& finding, const ProgramFacts& program) {
  constexpr std::size_t kLongestComplaint = 160;
  const std::string what = excerpt(finding.what, kLongestComplaint);
  const Message said = finding.meaning.en.empty()
                           ? tr("{}", "{}", what)
                           : tr("{} ({})", "{}（{}）", finding.meaning, what);
  if (!finding.where)
    return out.say(tr("Sanitizers object: {}.", "sanitizer 发现了问题：{}。", said));
  out.say(tr("Sanitizers point at {}:{}: {}.", "sanitizer 指出问题在 {}:{}：{}。",
             printable(program.file), finding.where->number, said));
  out.add(*finding.where);
}

void add_sanitized_pass(Sheet& out, const Report& report) {
  const SanitizedPass& pass = *report.sanitized;
  const ProgramFacts& program = report.build.program;
  const Phrase unit = report.plan.problem.unit;
  if (pass.fault) {
    out.say(
        tr("Warning: the output is right here, but on a {1} with {0} that is luck, and the judge "
           "may differ.",
           "警告：输出虽然正确，但在一组 {0} 的{1}上只是碰巧，评测时可能出错。",
           pass.fault->account.size, unit));
    return add_finding(out, *pass.fault->checks.sanitizer, program);
  }
  if (pass.finished && program.is_emulated) {
    return out.say(
        tr("The sanitizers found nothing in {0} {2}{1}. In a page they check indexes, but "
           "not pointers, nor text that is read into an array.",
           "sanitizer 检查了 {0} "
           "组数据，没有发现问题。网页里只检查下标，不检查指针和读入字符数组时的越界。",
           pass.cases, plural(pass.cases), unit));
  }
  out.say(pass.finished ? tr("The sanitizers found nothing in {0} {2}{1}.",
                             "sanitizer 检查了 {0} 组数据，没有发现问题。", pass.cases,
                             plural(pass.cases), unit)
          : pass.cases == 0
              ? tr("The program could not be built with sanitizers here, so array bounds were not "
                   "checked.",
                   "这里无法使用 sanitizer，所以没有检查数组越界。")
              : tr("Under the sanitizers the program did not finish, so array bounds were not "
                   "fully checked.",
                   "程序在 sanitizer 下没有运行完，所以没有完整检查数组越界。"));
}

void add_warnings(Sheet& out, const std::vector<CompilerWarning>& warnings) {
  constexpr std::size_t kMostShown = 4;
  for (std::size_t i = 0; i < std::min(warnings.size(), kMostShown); ++i) {
    const CompilerWarning& warning = warnings[i];
    out.say(tr("The compiler warns of line {}: {} [{}]", "编译器对第 {} 行的警告：{} [{}]",
               warning.where.number, warning.meaning, warning.flag));
    out.add(warning.where);
  }
  if (warnings.size() <= kMostShown) return;
  out.say(tr("It has {} more such warnings; compile with -Wall -Wextra to see them.",
             "这样的警告还有 {} 条；编译时加上 -Wall -Wextra 即可看到。",
             warnings.size() - kMostShown));
}

}  // namespace cirno
