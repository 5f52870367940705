#include "repair/steps.h"

#include <algorithm>
#include <set>

#include "base/fingerprint.h"
#include "base/ranges.h"
#include "base/strings.h"
#include "repair/wording.h"

namespace cirno {
namespace {

constexpr std::size_t kCasesForAStep = 16;
// Less of a gain than this is chance.
constexpr double kMostLeft = 0.97;

// A part of a word or a number that is the same is no sign of anything.
template <typename Iterator>
std::size_t common_start(Iterator right, Iterator right_end, Iterator own, Iterator own_end) {
  const auto is_in_word = [](char c) { return is_letter(c) || is_digit(c); };
  auto [at, own_at] = std::mismatch(right, right_end, own, own_end);
  const bool splits_word =
      (at != right_end && is_in_word(*at)) || (own_at != own_end && is_in_word(*own_at));
  while (splits_word && at != right && is_in_word(at[-1])) --at;
  return at - right;
}

}  // namespace

double distance_of(const Case& test, const Trial& trial) {
  if (trial.verdict == Verdict::AC) return 0;
  const std::string plain = replaced(test.expected, "\r", "");
  const std::string printed = replaced(replaced(trial.run.output, "\r", ""), " \n", "\n");
  std::string_view right = without_last_blanks(plain);
  std::string_view own = without_last_blanks(printed);
  const auto size = static_cast<double>(std::max({right.size(), own.size(), std::size_t{1}}));
  const std::size_t start = common_start(right.begin(), right.end(), own.begin(), own.end());
  right.remove_prefix(start);
  own.remove_prefix(start);
  const std::size_t end = common_start(right.rbegin(), right.rend(), own.rbegin(), own.rend());
  return 1 - static_cast<double>(start + end) / size / 2 + (trial.run.succeeded() ? 0 : 0.25);
}

std::vector<Step> steps_among(std::vector<RatedEdit> edits, std::span<const Baseline> baselines,
                              const Ranking::Play& play) {
  stable_sort_by(edits, &RatedEdit::cost);
  std::vector<Step> all;
  all.reserve(edits.size());
  for (const RatedEdit& rated : edits) all.push_back({rated.edit, rated.cost, 0});
  std::vector<std::string> behaviours(edits.size());
  double whole = 0;
  for (const Baseline& baseline : baselines.first(std::min(baselines.size(), kCasesForAStep))) {
    std::vector<Trial> trials = play(edits, baseline);
    if (trials.size() < edits.size()) return {};
    whole += baseline.distance;
    for (std::size_t i = 0; i < trials.size(); ++i) {
      const double distance = distance_of(baseline.test, trials[i]);
      // Breaking a case is a worse sign than mending one is a good one.
      all[i].share_left += baseline.distance == 0 ? 2 * distance : distance;
      behaviours[i] += std::to_string(fingerprint(trials[i].run.output));
      if (distance > 0 && all[i].failure.trial.verdict == Verdict::AC)
        all[i].failure = {baseline.test, std::move(trials[i])};
    }
  }
  std::vector<Step> steps;
  std::set<std::string> seen;
  for (std::size_t i = 0; i < all.size(); ++i) {
    all[i].share_left /= whole;
    if (all[i].share_left < kMostLeft && all[i].failure.trial.verdict != Verdict::AC &&
        seen.insert(behaviours[i]).second)
      steps.push_back(std::move(all[i]));
  }
  stable_sort_by(steps, &Step::rank);
  return steps;
}

}  // namespace cirno
