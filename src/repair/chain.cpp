#include "repair/chain.h"

#include <algorithm>
#include <set>

#include "base/lines.h"

namespace cirno {
namespace {

constexpr std::size_t kEditsForALink = 2'000;
constexpr std::size_t kBuildsForALink = 1;
// Few steps of one copy are followed, so that a false trail cannot take the whole allowance.
constexpr std::size_t kStepsOfALink = 3;

// The edit is one of `copy`, which holds the source that `chain` gives.
Chain extended(const Chain& chain, std::string_view original, const Workshop& copy,
               std::size_t edit) {
  Chain longer{combined(original, chain.patch, copy.patch_of(edit)), chain.lines, 0, chain.cost};
  // A line is known by where it starts.
  std::size_t offset = 0;
  for (std::size_t line = copy.spots_of(edit).front().line; line > 1; --line)
    offset = copy.bytes().find('\n', offset) + 1;
  longer.lines.push_back(line_at(original, offset_before(chain.patch, offset)));
  return longer;
}

// A long chain of edits that each gain little is more likely to fit the cases by chance.
double rank(const Chain& chain) { return 100 * chain.share_left + chain.cost / 2.0; }

}  // namespace

ChainSearch search_chains(Search& search, const Workshop& workshop, const Symptom& symptom,
                          const LocatorSetting& setting) {
  const std::string_view original = workshop.bytes();
  ChainSearch found;
  std::vector<Chain> open;
  const auto add_steps = [&](const Chain& chain, Search& from, const Workshop& of,
                             std::size_t most) {
    for (Step& step : from.steps()) {
      if (most-- == 0) break;
      Chain& longer = open.emplace_back(extended(chain, original, of, step.edit));
      longer.share_left = chain.share_left * step.share_left;
      longer.cost += step.cost;
      longer.failure = std::move(step.failure);
    }
  };
  add_steps({}, search, workshop, 2 * kStepsOfALink);
  found.first_steps = open;

  LocatorSetting for_link = setting;
  for_link.program = nullptr;
  for_link.cases.insert(for_link.cases.begin(), symptom.failure.test);
  for_link.allowance = {kEditsForALink, kBuildsForALink, search.time_left(), true};
  const std::size_t edits_before = search.edits_tried();
  for_link.progress = [&](std::size_t /*symptom*/, std::size_t edits) {
    setting.progress(0, edits_before + found.edits_tried + edits);
  };
  std::set<std::string> seen;
  while (!open.empty() && found.links_tried < setting.allowance.links &&
         for_link.allowance.backstop > Executor::Duration::zero()) {
    const auto best = std::min_element(
        open.begin(), open.end(), [](const Chain& a, const Chain& b) { return rank(a) < rank(b); });
    const Chain chain = std::move(*best);
    open.erase(best);
    const auto [copy, is_new] = seen.insert(patched(original, chain.patch));
    if (!is_new) continue;
    ++found.links_tried;
    const auto made = workshop_for(setting.facts, *copy, setting.compiler, setting.vocabulary);
    if (std::holds_alternative<Shortfall>(made)) continue;
    Workshop& link = *std::get<0>(made);
    const Symptom left{chain.failure,
                       {.sanitizer = symptom.checks.sanitizer},
                       {.outgrows = symptom.clues.outgrows}};
    Search further(link, left, {&left, 1}, for_link);
    further.try_usual_edits();
    if (!further.is_mended()) add_steps(chain, further, link, kStepsOfALink);
    found.edits_tried += further.edits_tried();
    for_link.allowance.backstop = further.time_left();
    if (const std::optional<std::size_t> edit = further.best_mend()) {
      found.whole = extended(chain, original, link, *edit);
      if (link.kind_of(*edit) == Edit::Kind::SpecialCase) found.kind = Edit::Kind::SpecialCase;
      break;
    }
  }
  found.has_untried_steps = found.links_tried > 0 && !open.empty();
  return found;
}

}  // namespace cirno
