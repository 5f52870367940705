#include "report/json_report.h"

#include <nlohmann/json.hpp>

#include "text/printable.h"
#include "text/rule_names.h"

namespace cirno {
namespace {

using Json = nlohmann::ordered_json;

void add_findings(Json& json, const Fault& fault) {
  if (fault.failure.trial.verdict == Verdict::WA) {
    json["line"] = fault.wrong_line->number;
    json["clause"] = id(fault.wrong_line->clause);
  }
  const Diagnosis& diagnosis = fault.diagnosis;
  json["misreadings"] =
      diagnosis.hypothesis ? diagnosis.hypothesis->ids() : std::vector<std::string_view>{};
  json["confirmed"] = diagnosis.confirmed();
  for (const Hint& hint : fault.hints) json["advice"].push_back(hint.id);
  if (!diagnosis.rivals.empty()) json["rivals"] = diagnosis.rivals;
  if (fault.size) json["size"] = id(*fault.size);
  if (fault.sanitizer) json["source_line"] = fault.sanitizer->line;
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
  if (report.verdict == Verdict::CE)
    json["compiler_output"] = well_formed(report.run->program.compiler_output);
  return json.dump() + '\n';
}

}  // namespace cirno
