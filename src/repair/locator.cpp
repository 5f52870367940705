#include "repair/locator.h"

#include <algorithm>

#include "repair/proposals.h"
#include "repair/search.h"

namespace cirno {

void locate(std::span<const Symptom> symptoms, const LocatorSetting& setting,
            const std::function<void(std::size_t number, Location)>& found) {
  const ProgramFacts& facts = setting.facts;
  std::optional<Outline> outline =
      facts.kind == ProgramKind::Python ? std::nullopt : outline_of(facts.bytes);
  std::optional<Workshop> workshop;
  if (outline) workshop.emplace(std::move(*outline), setting.compiler);
  std::map<std::size_t, Search> searches;
  std::set<std::size_t> passed_over;
  const auto tell = [&](std::size_t number) {
    Leads leads(facts);
    Location location = workshop ? searches.at(number).result(leads) : Location{};
    leads.add_messages(symptoms[number], setting.warnings, symptoms.size() == 1);
    location.leads = std::move(leads).best();
    std::erase_if(location.same_as, [&](std::size_t other) {
      return other < number || !symptoms[other].misreading.empty();
    });
    passed_over.insert(location.same_as.begin(), location.same_as.end());
    found(number, std::move(location));
  };
  for (std::size_t number = 0; number < symptoms.size(); ++number) {
    if (passed_over.contains(number)) continue;
    setting.progress(number, 0);
    if (workshop)
      searches.try_emplace(number, *workshop, symptoms[number], symptoms, setting)
          .first->second.try_usual_edits();
    tell(number);
  }
  // Beside a gross fault, the right edit for another may not mend all its games.
  const auto has_mend = [&](const auto& entry) {
    return symptoms.size() > 1 && entry.second.has_mend();
  };
  for (auto& [number, search] : searches) {
    if (setting.allowance.one_mend_is_enough &&
        std::any_of(searches.begin(), searches.end(), has_mend))
      return;
    if (search.is_mended() || passed_over.contains(number)) continue;
    search.try_other_edits();
    tell(number);
  }
}

std::vector<Patch> likely_mends(const ProgramFacts& facts, const Symptom& symptom,
                                std::span<const CompilerWarning> warnings) {
  constexpr std::size_t kMostGuesses = 3;
  const std::optional<Outline> outline = outline_of(facts.bytes);
  if (!outline) return {};
  const Suspicion suspicion(*outline, symptom, warnings);
  std::multimap<Cost, Patch> by_cost;
  for (const Edit& edit : propose_edits(*outline, Guarded(*outline))) {
    if (edit.kind == Edit::Kind::Size && suspicion.cost_of(edit) < kDearestToBuild)
      by_cost.emplace(suspicion.cost_of(edit), patch_of(edit, outline->tokens));
  }
  std::vector<Patch> mends;
  for (auto& [cost, patch] : by_cost) {
    if (mends.size() < kMostGuesses) mends.push_back(std::move(patch));
  }
  return mends;
}

}  // namespace cirno
