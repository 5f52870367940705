// This is the last step of a survey: each cause is put to fresh games, and is worded only as
// narrowly as they bear out.
#include <algorithm>

#include "base/ranges.h"
#include "p7506/survey/conditions.h"
#include "p7506/survey/survey.h"

namespace cirno {
namespace {

constexpr std::size_t kConfirmingGames = 20;
constexpr std::size_t kOpposingGames = 8;

// Two faults can meet in one line, which then is as neither predicts. Only one without a model can
// make such a line come out right, and that rarely.
bool is_confirmed(const Support& support, const Causes& others) {
  constexpr std::size_t kPredictedPerMeeting = 5;
  constexpr std::size_t kPredictedPerRefutation = 15;
  constexpr std::size_t kPredictedPerStray = 4;
  const std::vector<Cause>& list = others.list();
  const bool all_modelled = all_of(list, [](const Cause& other) { return other.is_modelled(); });
  return support.predicted >= (all_modelled ? kFewestPredictions : 2 * kFewestPredictions) &&
         support.refuted <= (all_modelled ? 0 : support.predicted / kPredictedPerRefutation) &&
         support.strayed <= support.predicted / (all_modelled ? kPredictedPerStray : 2) &&
         support.otherwise <= (list.empty() ? 0 : support.predicted / kPredictedPerMeeting);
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

LinesSeen count_lines(const std::deque<Record>& records, std::size_t first, const Cause& sign) {
  LinesSeen seen;
  for (std::size_t i = first; i < records.size(); ++i) {
    for (std::size_t line = 1; line <= records[i].lines_seen(); ++line) {
      const bool wrong = line > records[i].right_lines;
      const bool touched = sign.touches(records[i].played, line);
      seen.lines += touched ? 1 : 0;
      seen.wrong += touched && wrong ? 1 : 0;
      seen.other_lines_right += !touched && !wrong ? 1 : 0;
    }
  }
  return seen;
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

// A qualifier such as "under DOUBLE" is stated only if the program was right in another phase.
const Cause& Survey::as_far_as_seen(const Cause& cause) {
  if (!cause.broader) return cause;
  std::vector<Cause> avoided = causes_.list();
  avoided.push_back(cause);
  run(showing(kOpposingGames, *cause.broader, Causes(std::move(avoided))));
  Support support;
  for (const Record& record : records_) support.add(record, cause.broader->variants.front());
  return support.refuted > 0 ? cause : *cause.broader;
}

// The place of a card in the hand goes along with much else. It matters only if a wrong line comes
// out right when the same hands are dealt in another order.
bool Survey::place_matters(std::size_t first_record) {
  std::vector<Game> games;
  std::vector<std::size_t> wrong_lines;
  for (std::size_t i = first_record; i < records_.size() && games.size() < kConfirmingGames; ++i) {
    Game game = records_[i].played.game;
    for (std::size_t turns = 1; records_[i].is_open() && turns < kHandSize; ++turns) {
      for (Hand& hand : game.deal.hands) std::rotate(hand.begin(), hand.begin() + 1, hand.end());
      games.push_back(game);
      wrong_lines.push_back(records_[i].deviation->line);
    }
  }
  std::vector<Trial> trials = program_.test_all(games);
  for (std::size_t i = 0; i < trials.size(); ++i) {
    if (Record(PlayedGame(games[i]), std::move(trials[i])).right_lines >= wrong_lines[i])
      return true;
  }
  return false;
}

std::optional<SurveyedFault> Survey::confirm(std::size_t number) {
  const Causes all = causes_;
  const Cause& cause = all.list()[number];
  const Cause sign = cause.first_sign();

  // A vague condition may cover all of another fault's lines, and then has to be put up with.
  Causes others = all.without(number);
  std::vector<PlayedGame> games = showing(kConfirmingGames, sign, others);
  const auto is_vague = [](const Cause& other) { return !other.is_modelled() && !other.is_sharp; };
  const bool others_are_vague = any_of(others.list(), is_vague);
  if (games.size() < kFewestPredictions && others_are_vague && cause.is_modelled()) {
    std::vector<Cause> sharp = others.list();
    std::erase_if(sharp, is_vague);
    others = Causes(std::move(sharp));
    games = showing(kConfirmingGames, sign, others);
  }
  know(others.list());
  const std::size_t first_fresh = records_.size();
  run(std::move(games));

  Support on_fresh;
  Support in_all;
  for (std::size_t i = 0; cause.is_modelled() && i < records_.size(); ++i) {
    const Record& record = records_[i];
    // Where known faults meet in one line, it says nothing of either alone.
    if (departure(record.played, cause.variants.front()) !=
        departure(record.played, all.together()))
      continue;
    in_all.add(record, cause.variants.front(), all.together());
    if (i >= first_fresh) on_fresh.add(record, cause.variants.front(), all.together());
  }
  LinesSeen seen = count_lines(records_, first_fresh, sign);
  std::optional<Game> example = shortest_example(records_, sign);
  // Beside a vague fault, a few wrong lines are more likely its traces than a fault of their own.
  const bool is_faint =
      seen.wrong < kFewestPredictions || (seen.wrong < kVague * seen.lines && !is_vague(cause));
  if (!example || (others_are_vague && number > 0 && is_faint)) {
    know(all.without(number).list());
    return std::nullopt;
  }

  SurveyedFault fault{std::move(*example)};
  if (is_confirmed(on_fresh, all.without(number)) && is_confirmed(in_all, all.without(number))) {
    const Cause& worded = as_far_as_seen(cause);
    fault.misreading = worded.misreading;
    fault.diagnosis = worded.misreading ? worded.misreading->diagnosis(on_fresh.predicted)
                                        : Diagnosis{.description = describe_cause(worded, seen)};
  } else if (!cause.is_modelled()) {
    Features condition = sign.conditions.front();
    if ((condition & place_features()).any() && !place_matters(first_fresh))
      condition &= ~place_features();
    const Cause worded{.conditions = {features_that_matter(records_, condition)}};
    seen = count_lines(records_, first_fresh, worded);
    if (seen.wrong > 1 && worded.conditions.front().any())
      fault.diagnosis.description = describe_cause(worded, seen);
  }
  know(all.list());
  return fault;
}

}  // namespace cirno
