#include "p7506/survey/survey.h"

#include <algorithm>
#include <utility>

#include "base/ranges.h"
#include "p7506/survey/candidates.h"
#include "p7506/survey/conditions.h"
#include "p7506/survey/effects.h"

namespace cirno {
namespace {

constexpr std::size_t kBatchGames = 60;

constexpr int kQuietBatches = 2;  // in a row, after which the search ends
constexpr int kMostExplanations = 40;

// Each probe puts the best explanation so far to games that would show it; a false one gives way.
constexpr std::size_t kProbeGames = 14;
constexpr int kMostProbes = 4;

// From this share of wrong lines on, a condition counts as sharp.
constexpr double kSharp = 0.8;
constexpr double kNearlyAll = 0.9;

// While other faults are unknown, they spoil some of a true variant's predictions.
bool is_promising(const Support& support) {
  constexpr std::size_t kPredictedPerRefutation = 8;
  constexpr std::size_t kPredictedPerMeeting = 3;
  return support.predicted >= kFewestPredictions &&
         kPredictedPerRefutation * support.refuted <= support.predicted &&
         kPredictedPerMeeting * support.otherwise <= support.predicted;
}

// Whether a new explanation is only another sign of a known fault. When in doubt it is: a fault
// that is missed comes out in the next run, and one that is split misleads.
bool is_sign_of(const Cause& known, const Cause& fresh, const std::vector<const Record*>& deviating,
                bool is_vague) {
  if (fresh.is_modelled()) return fresh.is_same_mistake(known);
  const auto share = [&](auto test) {
    return static_cast<double>(count_if(
               deviating,
               [&](const Record* record) { return test(record->features_at_deviation()); })) /
           deviating.size();
  };
  const auto holds_misplayed = [&](const Features& line) {
    for (const Card card : known.misplayed) {
      if (satisfies(line, holding(card))) return true;
    }
    return false;
  };
  if (!known.misplayed.empty())
    return (fresh.aspect == Aspect::Effect && is_vague) || share(holds_misplayed) >= kNearlyAll;
  const bool within = known.envelope.any() && share([&](const Features& line) {
                                                return satisfies(line, known.envelope);
                                              }) >= kNearlyAll;
  if (known.is_modelled()) return within && is_vague;
  if (within || fresh.aspect != known.aspect) return within;
  // Choosing takes most of a program, and so may well have two faults.
  const bool overlap = (fresh.conditions.front() & known.conditions.front()).any();
  return fresh.aspect != Aspect::Choice || overlap || is_vague || !known.is_sharp;
}

}  // namespace

void Survey::add(PlayedGame played, Trial trial) {
  Record& record = records_.emplace_back(std::move(played), std::move(trial));
  record.first_excused = causes_.first_line_in(record.played);
}

void Survey::run(std::vector<PlayedGame> games) {
  std::vector<Game> plain;
  plain.reserve(games.size());
  for (const PlayedGame& played : games) plain.push_back(played.game);
  std::vector<Trial> trials = program_.test_all(plain);
  for (std::size_t i = 0; i < trials.size(); ++i) add(std::move(games[i]), std::move(trials[i]));
}

std::vector<PlayedGame> Survey::showing(std::size_t count, const Cause& wanted,
                                        const Causes& others) {
  std::vector<Game> examples;
  for (const Record& record : records_) {
    if (record.deviation) examples.push_back(record.played.game);
  }
  return dealer_.showing(count, wanted, others, std::move(examples));
}

void Survey::know(std::vector<Cause> causes) {
  causes_ = Causes(std::move(causes));
  for (Record& record : records_) record.first_excused = causes_.first_line_in(record.played);
}

void Survey::admit(Cause cause) {
  const std::vector<const Record*> deviating = open_deviations(records_, &cause);
  cause.envelope = shared_context(deviating);
  std::size_t lines = 0;
  for (const Record& record : records_)
    lines += cause.first_line_in(record.played) <= record.lines_seen() ? 1 : 0;
  const bool is_vague = deviating.size() < kFewestPredictions ||
                        (!cause.is_sharp && deviating.size() < kVague * lines);
  std::vector<Cause> list = causes_.list();
  Cause* const known = first_where(
      list, [&](const Cause& other) { return is_sign_of(other, cause, deviating, is_vague); });
  if (known == nullptr) {
    list.push_back(std::move(cause));
  } else {
    known->variants.insert(known->variants.end(), cause.variants.begin(), cause.variants.end());
    known->conditions.insert(known->conditions.end(), cause.conditions.begin(),
                             cause.conditions.end());
  }
  know(std::move(list));
}

// More games may show more cards, so these causes are made anew each time.
bool Survey::explain_by_effects() {
  std::vector<Cause> list = causes_.list();
  bool changed = false;
  for (Cause& fresh : wrong_effects(records_)) {
    Cause* const known = first_where(
        list, [&](const Cause& cause) { return !(cause.misplayed & fresh.misplayed).empty(); });
    if (known != nullptr && (fresh.misplayed - known->misplayed).empty()) continue;
    (known == nullptr ? list.emplace_back() : *known) = std::move(fresh);
    changed = true;
  }
  if (changed) know(std::move(list));
  return changed;
}

// A rare aspect may be a by-product of a common one.
Aspect Survey::leading_aspect() const {
  constexpr std::size_t kRareOneIn = 3;
  std::array<std::size_t, index(Aspect::Garbled) + 1> counts{};
  for (const Record* record : open_deviations(records_)) ++counts[index(record->deviation->aspect)];
  const std::size_t most = *std::max_element(counts.begin(), counts.end());
  const auto is_common = [&](std::size_t count) { return kRareOneIn * count >= most; };
  return static_cast<Aspect>(std::find_if(counts.begin(), counts.end(), is_common) -
                             counts.begin());
}

bool Survey::explain_by_variant() {
  std::optional<Candidate> leader = best_candidate(records_);
  // Among the many signs of a gross fault, some look like a misreading. So the gross one goes
  // first.
  constexpr std::size_t kGrossFactor = 3;
  if (!leader ||
      kGrossFactor * leader->support.predicted < best_condition(records_, leading_aspect()).wrong)
    return false;
  for (int probes = 0; probes < kMostProbes; ++probes) {
    const Candidate probed = *leader;
    const auto is_known = [&](const Cause& cause) { return cause.is_same_mistake(probed.cause); };
    if (any_of(causes_.list(), is_known)) {
      admit(probed.cause);
      return true;
    }
    run(showing(kProbeGames, probed.cause, causes_));
    leader = best_candidate(records_);
    if (!leader) break;
    const bool still_leads = leader->cause.is_same_mistake(probed.cause);
    if (still_leads && is_promising(leader->support)) {
      admit(leader->cause);
      return true;
    }
    const std::size_t predicted = leader->support.predicted;
    const bool is_hopeless = still_leads && predicted >= 2 * kProbeGames;
    const bool is_stuck = leader->number == probed.number && predicted == probed.support.predicted;
    if (is_hopeless || is_stuck) break;
  }
  return false;
}

void Survey::explain_by_condition() {
  Cause cause{.aspect = leading_aspect()};
  Condition condition = best_condition(records_, cause.aspect);
  for (int probes = 0; probes < kMostProbes && (condition.wrong < kProbeGames || probes == 0);
       ++probes) {
    cause.conditions = {condition.features};
    run(showing(kProbeGames, cause, causes_));
    condition = best_condition(records_, cause.aspect);
    if (condition.features == cause.conditions.front()) break;
  }
  cause.conditions = {condition.features};
  cause.is_sharp = condition.wrong >= kSharp * condition.lines;
  admit(std::move(cause));
}

// One mistake of design can look like several misreadings, each of which it includes. Two causes
// become one if a single variant predicts nearly all the wrong lines of each, and is not refuted.
bool Survey::merge(std::size_t first, std::size_t second) {
  const Causes all = causes_;
  std::vector<Cause> list = all.without(second).without(first).list();
  know(list);
  std::optional<Candidate> whole = best_candidate(records_);
  const auto covers = [&](const Cause& part) {
    const std::vector<const Record*> deviating = open_deviations(records_, &part);
    Support support;
    for (const Record* record : deviating) support.add(*record, whole->cause.variants.front());
    return support.predicted > 0 && support.predicted >= kNearlyAll * deviating.size();
  };
  const bool is_one = whole && whole->support.refuted == 0 && covers(all.list()[first]) &&
                      covers(all.list()[second]);
  if (is_one) {
    whole->cause.envelope = shared_context(open_deviations(records_, &whole->cause));
    list.insert(list.begin() + first, std::move(whole->cause));
  }
  know(is_one ? list : all.list());
  return is_one;
}

void Survey::explore(int most_batches, const std::function<void(std::size_t)>& found) {
  int explanations = 0;
  for (int batch = 0, quiet = 0; batch < most_batches && quiet < kQuietBatches; ++batch) {
    const std::size_t known = causes_.list().size();
    run(dealer_.covering(kBatchGames, causes_));
    for (; !open_deviations(records_).empty() && explanations < kMostExplanations; ++explanations) {
      if (program_.completion() != Completion::Complete) return;
      if (!explain_by_effects() && !explain_by_variant() && !explain_by_effects())
        explain_by_condition();
      found(causes_.list().size());
    }
    quiet = causes_.list().size() == known ? quiet + 1 : 0;
  }
  for (std::size_t first = 0; first < causes_.list().size(); ++first) {
    for (std::size_t second = first + 1; second < causes_.list().size();)
      second = merge(first, second) ? first + 1 : second + 1;
  }
}

}  // namespace cirno
