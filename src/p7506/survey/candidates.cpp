#include "p7506/survey/candidates.h"

#include "base/ranges.h"

namespace cirno {
namespace {

// A candidate is tried on all records only if it predicts one of so many open deviations.
constexpr std::size_t kScreeningRecords = 40;
constexpr std::int64_t kPriceOfRefutation = 4;

Cause cause_of_form(const Misreading& misreading, const MisreadingForm& form,
                    const HandHabits& habits) {
  Cause cause = Cause::modelled_by(
      [bend = form.bend, by_place = form.by_place, habits](RuleVariant& variant) {
        bend(variant);
        if (by_place) variant.habits = habits;
      });
  cause.mistake = misreading.id;
  cause.misreading = Hypothesis{{{&misreading, form}}, habits};
  if (form.broader)
    cause.broader = std::make_shared<Cause>(cause_of_form(misreading, *form.broader, habits));
  return cause;
}

void add_form(std::vector<Cause>& causes, const Misreading& misreading,
              const MisreadingForm& form) {
  for (const HandHabits& habits : all_habits()) {
    causes.push_back(cause_of_form(misreading, form, habits));
    if (!form.by_place) break;
  }
}

Cause cause_of_design(std::string_view mistake, Message what,
                      std::function<void(RuleVariant&)> bend) {
  Cause cause = Cause::modelled_by(std::move(bend));
  cause.mistake = mistake;
  cause.what = std::move(what);
  return cause;
}

// These have no public id. Without a model of its own, each would be taken for some misreadings.
void add_mistakes_of_design(std::vector<Cause>& causes) {
  causes.push_back(
      cause_of_design("double-ignored",
                      tr("DOUBLE has no effect on the next player", "DOUBLE 对下一位玩家没有效果"),
                      [](RuleVariant& variant) {
                        variant.in(Phase::UnderDouble) = variant.in(Phase::Normal);
                        variant.second_card_missing = true;
                        variant.cancels_double = {Card::Pass, Card::Turn};
                      }));

  std::shared_ptr<const Cause> in_every_phase;
  const auto add_ignored_turn = [&](const std::vector<Phase>& phases, Message what) {
    causes.push_back(
        cause_of_design("turn-ignored", std::move(what), [phases](RuleVariant& variant) {
          for (const Phase phase : phases) variant.in(phase).ignores_turn = true;
        }));
    causes.back().broader = in_every_phase;
  };
  add_ignored_turn({kAllPhases.begin(), kAllPhases.end()},
                   tr("TURN does not change the direction", "TURN 没有改变方向"));
  in_every_phase = std::make_shared<Cause>(causes.back());
  add_ignored_turn({Phase::UnderDouble}, tr("TURN under DOUBLE does not change the direction",
                                            "DOUBLE 效果下打出的 TURN 没有改变方向"));
  add_ignored_turn(
      {Phase::Normal, Phase::SecondCard},
      tr("TURN changes the direction only under DOUBLE", "TURN 只在 DOUBLE 效果下才改变方向"));

  for (const bool draws : {true, false}) {
    causes.push_back(
        cause_of_design("hand-kept",
                        tr("the loser's new cards are never played: she keeps her old ones",
                           "失败者没有换上新牌，手里还是原来的牌"),
                        [draws](RuleVariant& variant) {
                          variant.loser_keeps_hand = true;
                          variant.loser_draws_in_vain = draws;
                        }));
  }
}

// A search for the best result may start from any number. The highest result that was passed over
// tells which.
std::vector<Cause> floors_seen_in(const std::vector<const Record*>& open) {
  Score highest = 0;
  for (const Record* record : open) {
    const std::size_t line = record->deviation->line;
    const Score p = line <= record->played.log.size() ? record->played.log[line - 1].p : 0;
    if (p < 0 && (highest == 0 || p > highest)) highest = p;
  }
  std::vector<Cause> causes;
  if (highest == 0) return causes;
  for (const MisreadingForm& form : floor_forms(highest + 1))
    add_form(causes, floor_misreading(), form);
  return causes;
}

const std::vector<Cause>& catalogue() {
  static const std::vector<Cause> causes = [] {
    std::vector<Cause> all;
    for (const Misreading& misreading : misreadings()) {
      if (&misreading == &format_misreading()) continue;
      for (const MisreadingForm& form : misreading.forms) add_form(all, misreading, form);
    }
    add_mistakes_of_design(all);
    return all;
  }();
  return causes;
}

std::int64_t merit(const Support& support) {
  return 2 * static_cast<std::int64_t>(support.predicted) -
         2 * kPriceOfRefutation * support.refuted - support.otherwise - support.strayed;
}

}  // namespace

std::optional<Candidate> best_candidate(const std::deque<Record>& records) {
  std::vector<const Record*> open = open_deviations(records);
  stable_sort_by(open, &Record::right_lines);
  const std::size_t stride = open.size() / kScreeningRecords + 1;
  std::optional<Candidate> best;
  std::size_t number = 0;
  const auto consider = [&](const Cause& cause) {
    ++number;
    Support support;
    for (std::size_t i = 0; i < open.size() && support.predicted == 0; i += stride)
      support.add(*open[i], cause.variants.front());
    if (support.predicted == 0) return;
    support = {};
    for (const Record& record : records) {
      support.add(record, cause.variants.front());
      if (kPriceOfRefutation * support.refuted > open.size()) break;
    }
    if (merit(support) > (best ? merit(best->support) : 0)) best = {cause, support, number};
  };
  for (const Cause& cause : catalogue()) consider(cause);
  for (const Cause& cause : floors_seen_in(open)) consider(cause);
  return best;
}

}  // namespace cirno
