#include "repair/locator.h"

#include "base/ranges.h"
#include "repair/chain.h"
#include "repair/proposals.h"
#include "repair/search.h"
#include "repair/suspicion.h"

namespace cirno {

namespace {

// A locator runs one search for each symptom. All get their usual edits before any gets rare ones.
class Locator {
 public:
  Locator(std::span<const Symptom> symptoms, const LocatorSetting& setting,
          const LocationSink& found)
      : symptoms_(symptoms), setting_(setting), found_(found) {}

  void search(Workshop& workshop) {
    std::map<std::size_t, Search> searches;
    for (std::size_t number = 0; number < symptoms_.size(); ++number) {
      if (settled_.contains(number)) continue;
      setting_.progress(number, 0);
      Search& search =
          searches.try_emplace(number, workshop, symptoms_[number], symptoms_, setting_)
              .first->second;
      search.try_usual_edits();
      tell(number, search, search.is_mended());
    }
    // Beside a gross fault, the right edit for another may not mend all its cases.
    const auto has_mend = [&](const auto& entry) {
      return symptoms_.size() > 1 && entry.second.has_mend();
    };
    for (auto& [number, search] : searches) {
      if (settled_.contains(number)) continue;
      if (!setting_.allowance.one_mend_is_enough || none_of(searches, has_mend))
        search.try_other_edits();
      // Where a named fault has an edit, the cases that still fail show other faults, which the
      // next run can name.
      const bool wants_chain = symptoms_.size() == 1 && !search.is_mended() &&
                               !(symptoms_[0].clues.is_named && search.has_mend());
      tell(number, search, true,
           wants_chain ? search_chains(search, workshop, symptoms_[0], setting_) : ChainSearch());
    }
  }

  // The compiler's and the sanitizers' messages still point to lines.
  void give_up(const Shortfall& why) {
    for (std::size_t number = 0; number < symptoms_.size(); ++number) {
      if (!settled_.contains(number))
        tell(number, {.is_final = true, .shortfall = why}, Leads(setting_.facts));
    }
  }

 private:
  void tell(std::size_t number, Search& search, bool is_final, const ChainSearch& chains = {}) {
    const bool is_alone = symptoms_.size() == 1;
    Leads leads(setting_.facts, !is_alone && !symptoms_[number].is_understood,
                is_alone && !symptoms_[number].clues.is_named);
    Location location = search.result(leads);
    location.edits_tried += chains.edits_tried;
    location.links_tried = chains.links_tried;
    for (const Chain& step : chains.first_steps) leads.add_chain(step.lines, false);
    if (chains.has_untried_steps && !location.shortfall)
      location.shortfall = Shortfall::chain_limit();
    if (chains.whole) {
      leads.add_chain(chains.whole->lines, true);
      location.mends.insert(location.mends.begin(), {chains.kind, chains.whole->patch, true});
      location.shortfall.reset();
    }
    location.is_final = is_final;
    tell(number, std::move(location), std::move(leads));
  }

  void tell(std::size_t number, Location location, Leads leads) {
    leads.add_messages(symptoms_[number], setting_.warnings, symptoms_.size() == 1);
    location.leads = std::move(leads).best();
    std::erase_if(location.same_as, [&](std::size_t other) {
      return other < number || symptoms_[other].clues.is_named;
    });
    settled_.insert(location.same_as.begin(), location.same_as.end());
    if (location.is_final) settled_.insert(number);
    found_(number, std::move(location));
  }

  std::span<const Symptom> symptoms_;
  const LocatorSetting& setting_;
  const LocationSink& found_;
  std::set<std::size_t> settled_;
};

}  // namespace

void locate(std::span<const Symptom> symptoms, const LocatorSetting& setting,
            const LocationSink& found) {
  Locator locator(symptoms, setting, found);
  try {
    const auto workshop =
        workshop_for(setting.facts, setting.facts.bytes, setting.compiler, setting.vocabulary);
    if (const Shortfall* why = std::get_if<Shortfall>(&workshop)) return locator.give_up(*why);
    locator.search(*std::get<0>(workshop));
  } catch (const CannotConfine& error) {
    locator.give_up(Shortfall::of(error));
  }
}

std::vector<Mend> likely_mends(const ProgramFacts& facts, const Symptom& symptom,
                               std::span<const CompilerWarning> warnings,
                               const Vocabulary& vocabulary) {
  constexpr std::size_t kMostGuesses = 3;
  const std::variant<Outline, Shortfall> parts = outline_of(facts.bytes);
  const Outline* const outline = std::get_if<Outline>(&parts);
  if (outline == nullptr) return {};
  const Suspicion suspicion(*outline, symptom, warnings, vocabulary);
  std::multimap<Cost, Patch> by_cost;
  for (const Edit& edit : propose_edits(*outline, vocabulary)) {
    if (edit.kind == Edit::Kind::Size && suspicion.cost_of(edit) < kDearestToBuild)
      by_cost.emplace(suspicion.cost_of(edit), patch_of(edit, outline->tokens));
  }
  std::vector<Mend> mends;
  for (auto& [cost, patch] : by_cost) {
    if (mends.size() < kMostGuesses) mends.push_back({Edit::Kind::Size, std::move(patch)});
  }
  return mends;
}

}  // namespace cirno
