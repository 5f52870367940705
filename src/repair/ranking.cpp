#include "repair/ranking.h"

#include <algorithm>

#include "judge/compare.h"
#include "p7506/formats/log.h"
#include "p7506/formats/log_parser.h"

namespace cirno {
namespace {

constexpr std::size_t kGainsForOneLoss = 6;

// How many go on after so many games. Nearly all that mend the first game by luck fail the next
// few.
std::size_t places_after(std::size_t games) {
  return games < 4 ? 150 : games < 10 ? 40 : games < 30 ? 12 : 6;
}

}  // namespace

bool Entrant::operator<(const Entrant& other) const {
  const auto rank = [](const Entrant& one) {
    const auto gain =
        static_cast<std::ptrdiff_t>(one.improved) - 3 * static_cast<std::ptrdiff_t>(one.worsened);
    return std::tuple(!one.is_harmless, -static_cast<std::ptrdiff_t>(one.games_played),
                      one.left_wrong + one.worsened, -gain, one.cost, one.edit);
  };
  return rank(*this) < rank(other);
}

std::size_t Contest::reach_of(const Game& game, const Trial& trial) const {
  if (trial.verdict == Verdict::AC) return Baseline::kPassed;
  if (!by_moves_ && trial.wrong_line != 0) return trial.wrong_line;
  const std::string log = log_text(game);
  const auto wrong = by_moves_ ? first_difference(log, reworded(trial.run.output)) : std::nullopt;
  return wrong.value_or(trial.run.succeeded() ? Baseline::kPassed
                                              : std::count(log.begin(), log.end(), '\n') + 2);
}

std::vector<Entrant> Contest::hold(std::vector<Entrant> entrants,
                                   std::span<const Baseline> baselines, const Play& play) const {
  std::vector<Entrant> out;
  for (const Baseline& baseline : baselines) {
    const bool is_first = &baseline == baselines.data();
    const std::vector<Trial> trials = play(entrants, baseline);
    if (trials.size() < entrants.size()) {
      std::erase_if(entrants, [](const Entrant& one) { return one.games_played < kGamesToTell; });
      break;
    }
    std::vector<Entrant> going_on;
    for (std::size_t i = 0; i < entrants.size(); ++i) {
      Entrant entrant = entrants[i];
      const std::size_t reach = reach_of(baseline.game, trials[i]);
      const bool is_mended =
          is_only_fault_ || is_first ? reach == Baseline::kPassed : reach > baseline.reach;
      if (is_first && (is_only_fault_ ? !is_mended : reach <= baseline.reach)) continue;
      entrant.improved += reach > baseline.reach ? 1 : 0;
      if (baseline.other_fault != kNone && reach == Baseline::kPassed &&
          baseline.reach != Baseline::kPassed)
        entrant.other_faults_mended.push_back(baseline.other_fault);
      entrant.worsened += reach < baseline.reach ? 1 : 0;
      entrant.left_wrong +=
          baseline.shows_fault && !is_mended && !(is_first && !is_only_fault_) ? 1 : 0;
      // One that breaks some games and mends more is no mend, but may be on the right line.
      const bool is_out = entrant.worsened > entrant.improved;
      entrant.games_played += is_out ? 0 : 1;
      (is_out ? out : going_on).push_back(entrant);
    }
    std::sort(going_on.begin(), going_on.end(), [](const Entrant& a, const Entrant& b) {
      return (a.worsened == 0) == (b.worsened == 0) ? a < b : a.worsened == 0;
    });
    going_on.resize(std::min(going_on.size(), places_after(&baseline - baselines.data() + 1)), {});
    entrants = std::move(going_on);
    if (entrants.empty()) break;
  }
  // Two faults can make up for one another in a game, so that mending one makes that game worse.
  for (Entrant& entrant : entrants)
    entrant.is_harmless =
        entrant.worsened <= (is_only_fault_ ? 0 : entrant.improved / kGainsForOneLoss);
  out.insert(out.end(), entrants.begin(), entrants.end());
  std::sort(out.begin(), out.end());
  return out;
}

}  // namespace cirno
