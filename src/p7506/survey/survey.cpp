#include "p7506/survey/survey.h"

#include <algorithm>
#include <utility>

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
constexpr std::size_t kConfirmingGames = 20;
constexpr std::size_t kFewestPredictions = 6;

// The share of wrong lines from which a condition counts as sharp, and below which it is vague.
constexpr double kSharp = 0.8;
constexpr double kVague = 0.5;
constexpr double kNearlyAll = 0.9;

// While other faults are unknown, they spoil some of a true variant's predictions.
bool is_promising(const Support& support) {
  constexpr std::size_t kPredictedPerRefutation = 8;
  constexpr std::size_t kPredictedPerMeeting = 3;
  return support.predicted >= kFewestPredictions &&
         kPredictedPerRefutation * support.refuted <= support.predicted &&
         kPredictedPerMeeting * support.otherwise <= support.predicted;
}

// Two faults can meet in one line, which then is as neither predicts. Only one without a model can
// make such a line come out right, and that rarely.
bool is_confirmed(const Support& support, const Causes& others) {
  constexpr std::size_t kPredictedPerMeeting = 5;
  constexpr std::size_t kPredictedPerRefutation = 15;
  constexpr std::size_t kPredictedPerStray = 4;
  const std::vector<Cause>& list = others.list();
  const bool all_modelled =
      std::all_of(list.begin(), list.end(), [](const Cause& other) { return other.is_modelled(); });
  return support.predicted >= (all_modelled ? kFewestPredictions : 2 * kFewestPredictions) &&
         support.refuted <= (all_modelled ? 0 : support.predicted / kPredictedPerRefutation) &&
         support.strayed <= support.predicted / (all_modelled ? kPredictedPerStray : 2) &&
         support.otherwise <= (list.empty() ? 0 : support.predicted / kPredictedPerMeeting);
}

const Misreading* misreading_of(const Cause& cause) {
  return cause.misreading ? cause.misreading->parts.front().misreading : nullptr;
}

// Whether a new explanation is only another sign of a known fault. When in doubt it is: a fault
// that is missed comes out in the next run, and one that is split misleads.
bool is_sign_of(const Cause& known, const Cause& fresh, const std::vector<const Record*>& deviating,
                bool is_vague) {
  if (fresh.misreading) return misreading_of(fresh) == misreading_of(known);
  if (fresh.is_modelled()) return fresh.what.en == known.what.en;
  const auto share = [&](auto test) {
    return static_cast<double>(std::count_if(
               deviating.begin(), deviating.end(),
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
    return fresh.aspect == Aspect::Effect ? is_vague || share(holds_misplayed) >= kNearlyAll
                                          : share(holds_misplayed) >= kNearlyAll;
  const bool within = known.envelope.any() && share([&](const Features& line) {
                                                return satisfies(line, known.envelope);
                                              }) >= kNearlyAll;
  if (known.is_modelled()) return within && is_vague;
  if (within || fresh.aspect != known.aspect) return within;
  // Choosing takes most of a program, and so may well have two faults.
  const bool overlap = (fresh.conditions.front() & known.conditions.front()).any();
  return fresh.aspect != Aspect::Choice || overlap || is_vague || !known.is_sharp;
}

struct LinesSeen {
  std::size_t lines = 0;  // that the fault can touch
  std::size_t wrong = 0;  // of those
  std::size_t other_lines_right = 0;
};

Message describe_cause(const Cause& cause, const LinesSeen& seen) {
  const Message wrong = seen.wrong == seen.lines
                            ? tr("all {}", "{} 行全部", seen.lines)
                            : tr("{0} of the {1}", "{1} 行中有 {0} 行", seen.wrong, seen.lines);
  if (cause.is_modelled()) {
    return tr("On fresh games, {}. Wrong on {} lines that this changes, right on {} others.",
              "在新数据上，{}。受此影响的 {}出错，另外 {} 行正确。", cause.what, wrong,
              seen.other_lines_right);
  }
  return tr("On fresh games, wrong on {0} lines where {1}; right on {2} others.",
            "在新数据上，符合「{1}」的 {0}出错；另外 {2} 行正确。", wrong,
            describe(cause.conditions.front()), seen.other_lines_right);
}

void count_lines(const Record& record, const Cause& sign, LinesSeen& seen) {
  for (std::size_t line = 1; line <= record.lines_seen(); ++line) {
    const bool wrong = line > record.right_lines;
    const bool touched = sign.touches(record.played, line);
    seen.lines += touched ? 1 : 0;
    seen.wrong += touched && wrong ? 1 : 0;
    seen.other_lines_right += !touched && !wrong ? 1 : 0;
  }
}

// One that a model predicts is clearer than a shorter one that it does not.
std::optional<Game> shortest_example(const std::deque<Record>& records, const Cause& sign) {
  const Record* best = nullptr;
  std::pair<bool, std::size_t> best_rank;
  for (const Record& record : records) {
    if (!record.is_open() || !sign.touches(record.played, record.deviation->line)) continue;
    Support support;
    if (sign.is_modelled()) support.add(record, sign.variants.front());
    const std::pair rank{support.predicted == 0, record.deviation->line};
    if (best != nullptr && rank >= best_rank) continue;
    best = &record;
    best_rank = rank;
  }
  return best == nullptr ? std::nullopt : std::optional(best->played.game);
}

}  // namespace

void Survey::add(Game game, Trial trial) {
  Record& record = records_.emplace_back(PlayedGame(std::move(game)), std::move(trial));
  record.first_excused = causes_.first_line_in(record.played);
}

void Survey::run(const std::vector<PlayedGame>& games) {
  std::vector<Game> plain;
  plain.reserve(games.size());
  for (const PlayedGame& played : games) plain.push_back(played.game);
  std::vector<Trial> trials = program_.test_all(plain);
  for (std::size_t i = 0; i < trials.size(); ++i) add(std::move(plain[i]), std::move(trials[i]));
}

void Survey::know(std::vector<Cause> causes) {
  causes_ = Causes(std::move(causes));
  for (Record& record : records_) record.first_excused = causes_.first_line_in(record.played);
}

std::vector<const Record*> Survey::open_deviations(const Cause* touched_by) const {
  std::vector<const Record*> open;
  for (const Record& record : records_) {
    if (record.is_open() && (touched_by == nullptr ||
                             touched_by->first_line_in(record.played) <= record.deviation->line))
      open.push_back(&record);
  }
  return open;
}

void Survey::admit(Cause cause) {
  const std::vector<const Record*> deviating = open_deviations(&cause);
  cause.envelope = shared_context(deviating);
  std::size_t lines = 0;
  for (const Record& record : records_)
    lines += cause.first_line_in(record.played) <= record.lines_seen() ? 1 : 0;
  const bool is_vague = deviating.size() < kFewestPredictions ||
                        (!cause.is_sharp && deviating.size() < kVague * lines);
  std::vector<Cause> list = causes_.list();
  const auto known = std::find_if(list.begin(), list.end(), [&](const Cause& other) {
    return is_sign_of(other, cause, deviating, is_vague);
  });
  if (known == list.end()) {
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
    const auto known = std::find_if(list.begin(), list.end(), [&](const Cause& cause) {
      return !(cause.misplayed & fresh.misplayed).empty();
    });
    if (known != list.end() && (fresh.misplayed - known->misplayed).empty()) continue;
    (known == list.end() ? list.emplace_back() : *known) = std::move(fresh);
    changed = true;
  }
  if (changed) know(std::move(list));
  return changed;
}

// A rare aspect may be a by-product of a common one.
Aspect Survey::leading_aspect() const {
  constexpr std::size_t kRareOneIn = 3;
  std::array<std::size_t, index(Aspect::Garbled) + 1> counts{};
  for (const Record* record : open_deviations()) ++counts[index(record->deviation->aspect)];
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
  for (int probes = 0; leader && probes < kMostProbes; ++probes) {
    const Candidate probed = *leader;
    const auto is_known = [&](const Cause& cause) {
      return probed.cause.misreading && misreading_of(cause) == misreading_of(probed.cause);
    };
    if (std::any_of(causes_.list().begin(), causes_.list().end(), is_known)) {
      admit(probed.cause);
      return true;
    }
    run(dealer_.showing(kProbeGames, probed.cause, causes_));
    leader = best_candidate(records_);
    if (leader && is_promising(leader->support) &&
        misreading_of(leader->cause) == misreading_of(probed.cause)) {
      admit(leader->cause);
      return true;
    }
    const bool is_hopeless = leader &&
                             misreading_of(leader->cause) == misreading_of(probed.cause) &&
                             leader->support.predicted >= 2 * kProbeGames;
    if (is_hopeless) break;
    if (leader && leader->support.predicted == probed.support.predicted &&
        leader->support.refuted == probed.support.refuted)
      break;
  }
  return false;
}

void Survey::explain_by_condition() {
  Cause cause{.aspect = leading_aspect()};
  Condition condition = best_condition(records_, cause.aspect);
  for (int probes = 0; probes < kMostProbes && (condition.wrong < kProbeGames || probes == 0);
       ++probes) {
    cause.conditions = {condition.features};
    run(dealer_.showing(kProbeGames, cause, causes_));
    condition = best_condition(records_, cause.aspect);
    if (condition.features == cause.conditions.front()) break;
  }
  cause.conditions = {condition.features};
  cause.is_sharp = condition.wrong >= kSharp * condition.lines;
  admit(std::move(cause));
}

void Survey::explore(int most_batches, const std::function<void(std::size_t)>& found) {
  int explanations = 0;
  for (int batch = 0, quiet = 0; batch < most_batches && quiet < kQuietBatches; ++batch) {
    const std::size_t known = causes_.list().size();
    run(dealer_.covering(kBatchGames, causes_));
    for (; !open_deviations().empty() && explanations < kMostExplanations; ++explanations) {
      if (program_.completion() != Completion::Complete) return;
      if (!explain_by_effects() && !explain_by_variant() && !explain_by_effects())
        explain_by_condition();
      found(causes_.list().size());
    }
    quiet = causes_.list().size() == known ? quiet + 1 : 0;
  }
}

std::optional<SurveyedFault> Survey::confirm(std::size_t number) {
  const Causes all = causes_;
  const Cause& cause = all.list()[number];
  const Cause sign = cause.first_sign();

  // A vague condition may cover all of another fault's lines, and then has to be put up with.
  Causes others = all.without(number);
  std::vector<PlayedGame> games = dealer_.showing(kConfirmingGames, sign, others);
  const auto is_vague = [](const Cause& other) { return !other.is_modelled() && !other.is_sharp; };
  const bool others_are_vague = std::any_of(others.list().begin(), others.list().end(), is_vague);
  if (games.size() < kFewestPredictions && others_are_vague && cause.is_modelled()) {
    std::vector<Cause> sharp = others.list();
    std::erase_if(sharp, is_vague);
    others = Causes(std::move(sharp));
    games = dealer_.showing(kConfirmingGames, sign, others);
  }
  know(others.list());
  const std::size_t first_fresh = records_.size();
  run(games);

  Support on_fresh;
  Support in_all;
  LinesSeen seen;
  for (std::size_t i = 0; i < records_.size(); ++i) {
    const Record& record = records_[i];
    if (i >= first_fresh) count_lines(record, sign, seen);
    // Where known faults meet in one line, it says nothing of either alone.
    if (!cause.is_modelled() || departure(record.played, cause.variants.front()) !=
                                    departure(record.played, all.together()))
      continue;
    in_all.add(record, cause.variants.front(), all.together());
    if (i >= first_fresh) on_fresh.add(record, cause.variants.front(), all.together());
  }
  std::optional<Game> example = shortest_example(records_, sign);

  // Beside a vague fault, a few wrong lines are more likely its traces than a fault of their own.
  const bool is_faint =
      seen.wrong < kFewestPredictions || (seen.wrong < kVague * seen.lines && !is_vague(cause));
  const bool is_dropped = !example || (others_are_vague && number > 0 && is_faint);
  know(is_dropped ? all.without(number).list() : all.list());
  if (is_dropped) return std::nullopt;

  SurveyedFault fault{std::move(*example)};
  const bool predicted =
      is_confirmed(on_fresh, all.without(number)) && is_confirmed(in_all, all.without(number));
  if (cause.misreading && predicted) {
    fault.misreading = cause.misreading;
    fault.fresh_games = on_fresh.predicted;
  } else if (cause.is_modelled() ? predicted : seen.wrong > 1 && cause.conditions.front().any()) {
    if (!cause.misreading) fault.description = describe_cause(cause, seen);
  }
  return fault;
}

}  // namespace cirno
