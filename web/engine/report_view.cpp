#include "report_view.h"

#include "page_sheet.h"
#include "report/fault_text.h"
#include "report/fix_report.h"
#include "report/summary.h"

namespace cirno::web {
namespace {

// Null where the page's own limits decided.
Json verdict_of(Verdict verdict, const ProgramFacts& program) {
  return program.can_judge(verdict) ? Json(name(verdict)) : Json();
}

Json wrong_line_of(const Fault& fault) {
  return fault.account.difference ? Json(fault.account.difference->line) : Json();
}

Json fault_view(const Fault& fault, const Report& report) {
  Json misreadings = Json::array();
  if (fault.diagnosis.confirmed()) misreadings = fault.diagnosis.ids();
  return {{"verdict", verdict_of(fault.verdict(), report.build.program)},
          {"misreadings", misreadings},
          {"size", fault.account.size},
          {"input", fault.failure.test.input},
          {"wrongLine", wrong_line_of(fault)},
          {"parts", parts_of([&](Sheet& out) { add_findings(out, fault, report); })}};
}

Json changes_of(const FixReport& report) {
  Json hunks = Json::array();
  for (const Hunk& hunk : hunks_of(report.original.bytes, report.patch)) {
    Json& lines = hunks.emplace_back(Json::array());
    for (const DiffLine& line : hunk)
      lines.push_back({{"change", line.sign == '+'   ? "added"
                                  : line.sign == '-' ? "removed"
                                                     : "kept"},
                       {"line", line.sign == '+' ? Json() : Json(line.number)},
                       {"code", line.text.substr(0, line.text.find_last_not_of(" \r\n") + 1)}});
  }
  return hunks;
}

}  // namespace

Json finding_view(const Checked& checked) {
  const Fault* const fault = checked.fault ? &*checked.fault : nullptr;
  return {{"wrongLine", fault != nullptr ? wrong_line_of(*fault) : Json()},
          {"whole", checked.is_whole},
          {"parts", parts_of([&](Sheet& out) {
             if (fault != nullptr) add_checked_fault(out, *fault);
           })}};
}

Json report_view(const Report& report) {
  const ProgramFacts& program = report.build.program;
  Json subtasks = Json::array();
  for (const SubtaskMark& subtask : report.marks.value_or(Marks{}).subtasks)
    subtasks.push_back({{"number", subtask.id},
                        {"points", subtask.points},
                        {"verdict", verdict_of(subtask.verdict(), program)}});
  Json faults = Json::array();
  for (const Fault& fault : report.faults) faults.push_back(fault_view(fault, report));
  return {{"verdict", verdict_of(report.verdict(), program)},
          {"summary", parts_of([&](Sheet& out) { add_summary(out, report); })},
          {"subtasks", subtasks},
          {"faults", faults},
          {"notes", parts_of([&](Sheet& out) { add_closing_notes(out, report); })},
          {"errorLines", lines_with_errors(report.build.errors.value_or(""), program.file)}};
}

Json fix_view(const FixReport& report) {
  if (report.last.verdict() == Verdict::CE)
    throw Error(tr("The source no longer compiles. Press Test to see why.",
                   "源代码现在无法通过编译，请点「测试」查看原因。"));
  return {{"parts", parts_of([&](Sheet& out) { add_fix(out, report); })},
          {"hunks", changes_of(report)},
          {"source", patched(report.original.bytes, report.patch)}};
}

}  // namespace cirno::web
