#include "report_view.h"

#include "judge/compare.h"
#include "p7506/formats/game_file.h"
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
  return fault.wrong_line ? Json(fault.wrong_line->number) : Json();
}

Json fault_view(const Fault& fault, const StressRun& run) {
  Json misreadings = Json::array();
  if (fault.diagnosis.confirmed()) misreadings = fault.diagnosis.hypothesis->ids();
  return {{"verdict", verdict_of(fault.failure.trial.verdict, run.program)},
          {"misreadings", misreadings},
          {"size", size_of(fault.failure.game.deal)},
          {"input", input_text(fault.failure.game)},
          {"wrongLine", wrong_line_of(fault)},
          {"parts", parts_of([&](Sheet& out) { add_findings(out, fault, run); })}};
}

// The hunks of a unified diff, with the lines' numbers in her source.
Json changes_of(const FixReport& report) {
  const std::string diff = unified_diff("source", report.original.bytes, report.patch);
  Json hunks = Json::array();
  std::size_t number = 0;
  LineReader lines(diff);
  while (const auto line = lines.next()) {
    if (line->starts_with("@@ -")) {
      hunks.push_back(Json::array());
      number = std::stoul(std::string(line->substr(line->find('-') + 1)));
    } else if (!hunks.empty() && !line->starts_with('\\')) {
      const bool is_added = line->starts_with('+');
      hunks.back().push_back({{"change", is_added                 ? "added"
                                         : line->starts_with('-') ? "removed"
                                                                  : "kept"},
                              {"line", is_added ? Json() : Json(number++)},
                              {"code", line->substr(line->empty() ? 0 : 1)}});
    }
  }
  return hunks;
}

}  // namespace

Json finding_view(const Report& report, bool is_whole) {
  const Fault* const fault = report.faults.empty() ? nullptr : &report.faults.front();
  return {{"wrongLine", fault != nullptr ? wrong_line_of(*fault) : Json()},
          {"whole", is_whole},
          {"parts", parts_of([&](Sheet& out) {
             if (fault != nullptr) add_checked_fault(out, *fault);
           })}};
}

Json report_view(const Report& report) {
  const StressRun& run = *report.run;
  Json subtasks = Json::array();
  for (const auto& [subtask, verdict] : run.subtasks)
    subtasks.push_back({{"number", subtask.number},
                        {"points", subtask.points},
                        {"verdict", verdict_of(verdict, run.program)}});
  Json faults = Json::array();
  for (const Fault& fault : report.faults) faults.push_back(fault_view(fault, run));
  return {{"verdict", verdict_of(report.verdict, run.program)},
          {"summary", parts_of([&](Sheet& out) { add_summary(out, report); })},
          {"subtasks", subtasks},
          {"faults", faults},
          {"notes", parts_of([&](Sheet& out) { add_closing_notes(out, report); })},
          {"errorLines", lines_with_errors(run.compile_errors, run.program.file)}};
}

Json fix_view(const FixReport& report) {
  if (report.last.verdict == Verdict::CE)
    throw Error(tr("The source no longer compiles. Press Test to see why.",
                   "源代码现在无法通过编译，请点「测试」查看原因。"));
  return {{"parts", parts_of([&](Sheet& out) { add_fix(out, report); })},
          {"hunks", changes_of(report)},
          {"source", patched(report.original.bytes, report.patch)}};
}

}  // namespace cirno::web
