#include "report/json_report.h"

#include <nlohmann/json.hpp>

#include "base/lines.h"
#include "base/printable.h"
#include "base/ranges.h"
#include "report/json_points.h"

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

void add_search(Json& json, const std::optional<Shortfall>& shortfall, bool never_ran) {
  json["search"] = !shortfall ? "complete" : never_ran ? "not-run" : "cut-short";
  if (!shortfall) return;
  json["reason"] = shortfall->id;
  json["reason_text"] = well_formed(shortfall->why.en);
}

// The whole search is as complete as that for every fault.
void add_search(Json& json, std::span<const Fault> faults) {
  const auto never_ran = [](const Fault& fault) { return fault.location.never_ran(); };
  for (const Fault& fault : faults) {
    if (!fault.location.is_final) continue;
    add_search(json, fault.location.shortfall, all_of(faults, never_ran));
    if (fault.location.shortfall) return;
  }
}

bool shows_wrong_line(const Fault& fault) {
  return fault.verdict() == Verdict::WA && fault.account.difference;
}

Json text_or_null(std::string_view text) { return text.empty() ? Json() : Json(text); }

void add_lines(Json& json, const Location& location) {
  json["source_lines"] = Json::array();
  for (const Lead& lead : location.leads) json["source_lines"].push_back(lead.where.number);
  if (location.block) json["block_line"] = location.block->number;
}

Json entry_for(const Fault& fault) {
  const Account& account = fault.account;
  Json json;
  json["verdict"] = name(fault.verdict());
  json["clause"] = text_or_null(shows_wrong_line(fault) ? account.rule : "");
  if (shows_wrong_line(fault)) json["line"] = account.difference->line;
  json["misreading"] =
      text_or_null(fault.diagnosis.confirmed() ? fault.diagnosis.mistakes.front().id : "");
  if (fault.saved) json["input"] = well_formed(fault.saved->input);
  if (fault.saved) json["replay"] = well_formed(fault.saved->replay);
  if (!account.limiting_size.empty()) json["size"] = account.limiting_size;
  add_advice(json, fault.hints);
  if (fault.checks.sanitizer && fault.checks.sanitizer->is_undefined)
    json["advice"].push_back("undefined-behaviour");
  add_lines(json, fault.location);
  add_search(json, {&fault, 1});
  return json;
}

void add_run(Json& json, const Report& report) {
  const BuildReport& build = report.build;
  json["problem"] = report.plan.problem.id;
  if (report.series.different_inputs) {
    json["different_inputs"] = *report.series.different_inputs;
    json["skipped"] = report.series.skipped;
  }
  if (report.verdict() == Verdict::WA && report.diagnosis.status != Diagnosis::Status::NotAsked)
    json["diagnosis"] = id(report.diagnosis.status);
  if (!report.faults.empty())
    json["shrinking"] =
        report.faults.front().shrinking == Completion::Complete ? "complete" : "cut-short";
  if (const Fault* objection = report.sanitizers_objection())
    add_sanitizer(json, objection->checks.sanitizer);
  add_advice(json, build.hints);
  if (build.program.standard_needed) json["standard"] = *build.program.standard_needed;
  if (report.verdict() == Verdict::CE) json["compiler_output"] = well_formed(*build.errors);
  if (report.marks) {
    json["score"] = json_points(report.marks->score());
    for (const SubtaskMark& subtask : report.marks->subtasks)
      json["subtasks"].push_back({{"id", subtask.id},
                                  {"points", json_points(subtask.points)},
                                  {"passed", subtask.passed()}});
  }
  json["faults"] = Json::array();
  for (const Fault& fault : report.faults) json["faults"].push_back(entry_for(fault));
  add_search(json, report.faults);
  if (report.more_may_follow) json["more_may_follow"] = true;
  if (report.interrupted) json["interrupted"] = true;
  for (const Mending mending : report.earlier)
    json["earlier"].push_back(std::array{"mended", "unchanged", "fails-otherwise"}[index(mending)]);
  json["warnings"] = Json::array();
  for (const CompilerWarning& warning : build.warnings)
    json["warnings"].push_back({{"line", warning.where.number}, {"flag", warning.flag}});
}

void add_first_failure(Json& json, const Fault& fault, const Diagnosis& diagnosis) {
  if (shows_wrong_line(fault)) {
    json["line"] = fault.account.difference->line;
    json["clause"] = text_or_null(fault.account.rule);
  }
  json["misreadings"] = diagnosis.ids();
  json["confirmed"] = diagnosis.confirmed();
  add_advice(json, fault.hints);
  if (!diagnosis.rivals.empty()) json["rivals"] = diagnosis.rivals;
  if (!fault.account.limiting_size.empty()) json["size"] = fault.account.limiting_size;
  add_sanitizer(json, fault.checks.sanitizer);
  if (const auto& saved = fault.saved) {
    json["input"] = well_formed(saved->input);
    if (!saved->original.empty()) json["original_input"] = well_formed(saved->original);
    json["expected"] = well_formed(saved->expected);
    json["actual"] = well_formed(saved->actual);
    json["replay"] = well_formed(saved->replay);
  }
}

}  // namespace

std::string json_report(const Report& report) {
  Json json;
  json["verdict"] = name(report.verdict());
  json["tests"] = report.tests;
  json["seed"] = report.plan.seed;
  const Fault no_fault;
  add_first_failure(json, report.faults.empty() ? no_fault : report.faults.front(),
                    report.diagnosis);
  add_run(json, report);
  return json.dump() + '\n';
}

std::string json_of_check(const std::optional<Fault>& fault) {
  const Fault checked = fault.value_or(Fault{});
  Json json{{"verdict", name(checked.verdict())}};
  add_first_failure(json, checked, checked.diagnosis);
  return json.dump() + '\n';
}

std::string json_fix_report(const FixReport& report,
                            const std::function<std::string(std::string_view)>& decode) {
  const std::string_view bytes = report.original.bytes;
  Json json{{"fixed", report.passes()}, {"edits", Json::array()}};
  for (const auto& [offset, length, text] : report.patch) {
    json["edits"].push_back({{"line", line_at(bytes, offset)},
                             {"old", well_formed(decode(bytes.substr(offset, length)))},
                             {"new", well_formed(decode(text))}});
  }
  json["candidates"] = report.edits_tried;
  json["seed"] = report.seed;
  json["problem"] = report.last.plan.problem.id;
  json["checked_on"] = report.last.plan.problem.has_fresh_cases ? "fresh-cases" : "given-tests";
  const auto brief = [](const Fault& fault) {
    Json entry = entry_for(fault);
    for (const char* key : {"source_lines", "block_line", "line"}) entry.erase(key);
    return entry;
  };
  json["mended"] = Json::array();
  for (const auto& [fault, edit, lines, rivals] : report.mended) {
    Json& entry = json["mended"].emplace_back(brief(fault));
    for (const char* key : {"search", "reason", "reason_text"}) entry.erase(key);
    entry["lines"] = lines;
    entry["edit"] = name_of(edit).id;
    if (!rivals.empty()) entry["rival_lines"] = rivals;
  }
  add_lines(json, report.first);
  json["remaining"] = Json::array();
  for (const Fault& fault : report.last.faults) json["remaining"].push_back(brief(fault));
  if (const auto& sanitized = report.last.sanitized) {
    json["sanitized"] = sanitized->finished;
    if (sanitized->fault) json["advice"].push_back("undefined-behaviour");
  }
  add_search(json, report.shortfall, false);
  if (!report.shortfall) add_search(json, report.last.faults);
  if (json["search"] == "not-run" && report.edits_tried > 0) json["search"] = "cut-short";
  if (report.last.marks) json["score"] = json_points(report.last.marks->score());
  if (report.interrupted) json["interrupted"] = true;
  return json.dump() + '\n';
}

}  // namespace cirno
