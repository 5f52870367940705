#include "repair/leads.h"

#include <algorithm>

#include "base/numbers.h"
#include "base/ranges.h"
#include "base/strings.h"

namespace cirno {
namespace {

constexpr std::size_t kMostLeads = 3;
// With fewer, that no passing case runs a line says little.
constexpr std::size_t kPassingCasesToTell = 5;

// The innermost frame that is in her file comes last.
std::optional<std::size_t> line_in_traceback(std::string_view errors, std::string_view file) {
  const std::string mark = std::string(file.substr(file.find_last_of("/\\") + 1)) + "\", line ";
  const std::size_t at = errors.rfind(mark);
  if (at == errors.npos || !contains(errors, "Traceback (most recent call last)"))
    return std::nullopt;
  return parse_start<std::size_t>(errors.substr(at + mark.size())).value_or(0);
}

}  // namespace

void Leads::add(std::size_t line, Evidence evidence, Strength strength) {
  if (is_obscure_ && evidence <= Evidence::AdditionBefore) evidence = Evidence::ChangeMayMakeUp;
  SourceLine where = source_line(facts_.source, line);
  if (!where.code.empty()) all_.emplace_back(strength, Lead{std::move(where), evidence});
}

void Leads::add_edit(const RatedEdit& rated, std::span<const Workshop::Spot> spots) {
  if (!rated.is_harmless) {
    if (rated.worsened > 0 && rated.cases_run >= kCasesToTell &&
        spots.front().evidence == Evidence::ChangeMends)
      add(spots.front().line, Evidence::ChangeMendsOnlyThis, Strength::Weak);
    return;
  }
  Strength strength = rated.mends_all() ? Strength::Proved : Strength::Partly;
  for (const auto& [line, evidence] : spots) {
    add(line, is_alone_ && !rated.mends_all() ? Evidence::ChangeComesCloser : evidence, strength);
    strength = rated.mends_all() ? Strength::Beside : Strength::Telling;
  }
}

void Leads::add_chain(std::span<const std::size_t> lines, bool mends_all) {
  for (const std::size_t line : lines)
    mends_all ? add(line, Evidence::ChangesMendTogether, Strength::Proved)
              : add(line, Evidence::ChangeComesCloser, Strength::Step);
}

void Leads::add_counts(const LineCounts& counts) {
  if (counts.cases.passing < kPassingCasesToTell) return;
  // Ochiai's measure, squared.
  const auto suspicion = [&](const LineCounts::Count& count) {
    return static_cast<double>(count.failing * count.failing) /
           static_cast<double>(count.failing + count.passing);
  };
  std::vector<std::pair<std::size_t, LineCounts::Count>> lines(counts.lines.begin(),
                                                               counts.lines.end());
  std::stable_sort(lines.begin(), lines.end(), [&](const auto& a, const auto& b) {
    return suspicion(a.second) > suspicion(b.second);
  });
  for (const auto& [line, count] : lines) {
    if (2 * count.failing <= counts.cases.failing || count.passing >= count.failing ||
        3 * count.passing > counts.cases.passing)
      continue;
    count.passing == 0 ? add(line, Evidence::OnlyInFailingCases, Strength::Telling)
                       : add(line, Evidence::MostlyInFailingCases, Strength::Weak);
  }
}

void Leads::add_messages(const Symptom& symptom, std::span<const CompilerWarning> warnings,
                         bool is_only_fault) {
  const Trial& trial = symptom.failure.trial;
  for (const CompilerWarning& warning : warnings) {
    const bool lacks_return = warning.flag == "-Wreturn-type";
    const bool is_its =
        lacks_return ? symptom.checks.lacks_return
                     : contains(warning.flag, "uninitialized") && !symptom.checks.is_steady();
    // Among several faults, nothing else says which a warning belongs to.
    if (is_its || (is_only_fault && !warning.is_guess && !lacks_return))
      add(warning.where.number, Evidence::Warning, Strength::Reported);
  }
  if (symptom.checks.sanitizer && symptom.checks.sanitizer->where)
    add(symptom.checks.sanitizer->where->number, Evidence::Sanitizer, Strength::Reported);
  if (facts_.kind != ProgramKind::Python || trial.verdict != Verdict::RE) return;
  if (const auto line = line_in_traceback(trial.run.errors, facts_.file))
    add(*line, Evidence::Traceback, Strength::Reported);
}

std::vector<Lead> Leads::best() && {
  stable_sort_by(all_, [](const auto& one) { return one.first; });
  std::vector<Lead> leads;
  for (auto& [strength, lead] : all_) {
    const std::size_t line = lead.where.number;
    const bool is_known =
        any_of(leads, [&](const Lead& other) { return other.where.number == line; });
    // Beside an edit that mends every case, a weak sign or another line's warning only distracts.
    const bool distracts =
        all_.front().first == Strength::Proved &&
        (strength == Strength::Weak || lead.evidence == Evidence::ChangeComesCloser ||
         lead.evidence == Evidence::Warning);
    if (!is_known && !distracts && leads.size() < kMostLeads) leads.push_back(std::move(lead));
  }
  return leads;
}

}  // namespace cirno
