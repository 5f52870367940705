#include "repair/ranking.h"

#include <algorithm>

#include "base/ranges.h"
#include "judge/compare.h"

namespace cirno {
namespace {

constexpr std::size_t kGainsForOneLoss = 6;
// More cases would say little of an edit that has failed one, and each costs a start of the
// program.
constexpr std::size_t kCasesForAFlawedEdit = 24;
constexpr std::size_t kRunsOfFlawlessEdits = 1'000;

// How many go on after so many cases. Nearly all that mend the first case by luck fail the next
// few.
std::size_t places_after(std::size_t cases) {
  return cases < 4 ? 150 : cases < 10 ? 40 : cases < 30 ? 12 : 4;
}

}  // namespace

bool RatedEdit::operator<(const RatedEdit& other) const {
  const auto rank = [](const RatedEdit& one) {
    const auto gain =
        static_cast<std::ptrdiff_t>(one.improved) - 3 * static_cast<std::ptrdiff_t>(one.worsened);
    return std::tuple(!one.is_harmless, one.failed > 0, -static_cast<std::ptrdiff_t>(one.cases_run),
                      one.left_wrong + one.worsened, -gain, one.cost, one.edit);
  };
  return rank(*this) < rank(other);
}

std::size_t Ranking::reach_of(const Case& test, const Trial& trial) const {
  if (trial.verdict == Verdict::AC) return Baseline::kPassed;
  if (!reworded_ && trial.wrong_line != 0) return trial.wrong_line;
  const auto wrong =
      reworded_ ? first_difference(test.expected, reworded_(trial.run.output)) : std::nullopt;
  return wrong.value_or(trial.run.succeeded() ? Baseline::kPassed : test.lines() + 2);
}

std::vector<RatedEdit> Ranking::rank(std::vector<RatedEdit> edits,
                                     std::span<const Baseline> baselines, const Play& play) const {
  std::vector<RatedEdit> out;
  for (const Baseline& baseline : baselines) {
    const bool is_first = &baseline == baselines.data();
    const std::vector<Trial> trials = play(edits, baseline);
    if (trials.size() < edits.size()) {
      std::erase_if(edits, [](const RatedEdit& one) { return one.cases_run < kCasesToTell; });
      break;
    }
    std::vector<RatedEdit> going_on;
    for (std::size_t i = 0; i < edits.size(); ++i) {
      RatedEdit rated = edits[i];
      const std::size_t reach = reach_of(baseline.test, trials[i]);
      const bool is_mended = is_only_fault_ ? reach == Baseline::kPassed : reach > baseline.reach;
      if (is_first && !is_mended) continue;
      rated.improved += reach > baseline.reach ? 1 : 0;
      if (baseline.other_fault != kNone && reach == Baseline::kPassed &&
          baseline.reach != Baseline::kPassed)
        rated.other_faults_mended.push_back(baseline.other_fault);
      rated.failed += reach != Baseline::kPassed ? 1 : 0;
      rated.worsened += reach < baseline.reach ? 1 : 0;
      rated.left_wrong += baseline.shows_fault && !is_mended ? 1 : 0;
      if (is_only_fault_ && rated.cost > kDearestStep && rated.left_wrong + rated.worsened > 0)
        continue;
      // One that breaks some cases and mends more is no mend, but may be on the right line.
      const bool is_out = rated.worsened > rated.improved;
      rated.cases_run += is_out ? 0 : 1;
      // Two faults can make up for one another in a case, so that mending one makes that case
      // worse.
      rated.is_harmless =
          !is_out && rated.worsened <= (is_only_fault_ ? 0 : rated.improved / kGainsForOneLoss);
      const bool is_known =
          rated.cases_run >= kCasesForAFlawedEdit && rated.left_wrong + rated.worsened > 0;
      (is_out || is_known ? out : going_on).push_back(rated);
    }
    std::sort(going_on.begin(), going_on.end(), [](const RatedEdit& a, const RatedEdit& b) {
      return (a.worsened == 0) == (b.worsened == 0) ? a < b : a.worsened == 0;
    });
    // Where the answer is yes or no, dozens of edits pass the first cases, the right one among
    // them.
    const auto flawless = static_cast<std::size_t>(count_if(going_on, [&](const RatedEdit& one) {
      return is_only_fault_ && one.left_wrong + one.worsened == 0;
    }));
    const std::size_t cases_run = &baseline - baselines.data() + 1;
    const std::size_t places =
        std::max(places_after(cases_run), std::min(flawless, kRunsOfFlawlessEdits / cases_run));
    going_on.resize(std::min(going_on.size(), places), {});
    edits = std::move(going_on);
    if (edits.empty()) break;
  }

  out.insert(out.end(), edits.begin(), edits.end());
  std::sort(out.begin(), out.end());
  return out;
}

}  // namespace cirno
