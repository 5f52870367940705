#include "cli/verdicts.h"

#include <nlohmann/json.hpp>

#include "os/platform.h"
#include "stress/hints.h"
#include "text/clauses.h"
#include "text/printable.h"

namespace cirno::cli {
namespace {

using Json = nlohmann::ordered_json;

void add_diagnosis(Json& json, const std::optional<WrongLine>& wrong, const Hypothesis* hypothesis,
                   bool confirmed, const std::vector<Advice>& advice) {
  if (wrong) {
    json["line"] = wrong->number;
    json["clause"] = id(wrong->clause);
  }
  json["misreadings"] = hypothesis != nullptr ? hypothesis->ids() : std::vector<std::string_view>{};
  json["confirmed"] = confirmed;
  for (const Advice& item : advice) json["advice"].push_back(item.id);
}

void print(const Json& json) { os::print_data(json.dump() + '\n'); }

}  // namespace

void print_report(Verdict verdict, std::string report) {
  if (os::shows_colour(os::kOutput)) {
    report.insert(name(verdict).size(), "\x1B[0m");
    report.insert(0, verdict == Verdict::AC ? "\x1B[1;32m" : "\x1B[1;31m");
  }
  os::print(report);
}

void print_json(const Check& check) {
  Json json = {{"verdict", name(check.wrong ? Verdict::WA : Verdict::AC)}};
  add_diagnosis(json, check.wrong, check.hypothesis ? &*check.hypothesis : nullptr, false,
                check.advice);
  if (!check.rivals.empty()) json["rivals"] = check.rivals;
  print(json);
}

void print_json(const stress::Findings& findings, std::uint64_t seed,
                const std::optional<stress::Saved>& saved) {
  Json json = {{"verdict", name(findings.verdict)}, {"tests", findings.tests}, {"seed", seed}};
  const auto& failure = findings.failure;
  const auto& diagnosis = findings.diagnosis;
  add_diagnosis(
      json,
      findings.verdict == Verdict::WA ? find_wrong_line(failure->game, failure->trial.output)
                                      : std::nullopt,
      diagnosis ? &diagnosis->hypothesis : nullptr, diagnosis.has_value(), findings.advice);
  if (const auto size =
          failure && !diagnosis ? stress::size_that_matters(failure->game) : std::nullopt)
    json["size"] = *size;
  if (findings.fault) json["source_line"] = findings.fault->line;
  if (findings.verdict == Verdict::CE)
    json["compiler_output"] = well_formed(findings.compiler_errors);
  if (saved) {
    json["input"] = well_formed(saved->input);
    json["expected"] = well_formed(saved->expected);
    json["actual"] = well_formed(saved->actual);
    json["replay"] = well_formed(saved->replay);
  }
  print(json);
}

}  // namespace cirno::cli
