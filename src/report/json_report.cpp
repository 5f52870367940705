#include "report/json_report.h"

#include <nlohmann/json.hpp>

#include "text/printable.h"
#include "text/rule_names.h"

namespace cirno {
namespace {

using Json = nlohmann::ordered_json;

std::string_view id(Diagnosis::Status status) {
  if (status == Diagnosis::Status::Named) return "named";
  return status == Diagnosis::Status::NoneFits ? "none" : "inconclusive";
}

void add_advice(Json& json, const std::vector<Hint>& hints) {
  for (const Hint& hint : hints) json["advice"].push_back(hint.id);
}

void add_sanitizer(Json& json, const std::optional<SanitizerFinding>& finding) {
  if (!finding) return;
  if (finding->is_undefined) json["advice"].push_back("undefined-behaviour");
  if (finding->where) json["source_line"] = finding->where->number;
}

void add_run(Json& json, const Report& report) {
  const StressRun& run = *report.run;
  if (report.verdict == Verdict::WA) json["diagnosis"] = id(report.faults.front().diagnosis.status);
  if (!report.faults.empty())
    json["shrinking"] =
        report.faults.front().shrinking == Completion::Complete ? "complete" : "cut-short";
  if (run.sanitized) add_sanitizer(json, run.sanitized->finding);
  add_advice(json, run.hints);
  if (run.program.standard_needed) json["standard"] = *run.program.standard_needed;
  if (report.verdict == Verdict::CE) json["compiler_output"] = well_formed(run.compile_errors);
  json["warnings"] = Json::array();
  for (const CompilerWarning& warning : run.warnings)
    json["warnings"].push_back({{"line", warning.where.number}, {"flag", warning.flag}});
}

void add_findings(Json& json, const Fault& fault) {
  if (fault.failure.trial.verdict == Verdict::WA) {
    json["line"] = fault.wrong_line->number;
    json["clause"] = id(fault.wrong_line->clause);
  }
  const Diagnosis& diagnosis = fault.diagnosis;
  json["misreadings"] =
      diagnosis.hypothesis ? diagnosis.hypothesis->ids() : std::vector<std::string_view>{};
  json["confirmed"] = diagnosis.confirmed();
  add_advice(json, fault.hints);
  if (!diagnosis.rivals.empty()) json["rivals"] = diagnosis.rivals;
  if (fault.size) json["size"] = id(*fault.size);
  add_sanitizer(json, fault.sanitizer);
  if (const auto& saved = fault.saved) {
    json["input"] = well_formed(saved->input);
    json["expected"] = well_formed(saved->expected);
    json["actual"] = well_formed(saved->actual);
    json["replay"] = well_formed(saved->replay);
  }
}

}  // namespace

std::string json_report(const Report& report) {
  Json json;
  json["verdict"] = name(report.verdict);
  if (report.run) {
    json["tests"] = report.run->tests;
    json["seed"] = report.run->seed;
  }
  const Fault no_fault;
  add_findings(json, report.faults.empty() ? no_fault : report.faults.front());
  if (report.run) add_run(json, report);
  return json.dump() + '\n';
}

}  // namespace cirno
