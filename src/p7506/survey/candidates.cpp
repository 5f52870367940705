#include "p7506/survey/candidates.h"

#include <algorithm>

namespace cirno {
namespace {

// A candidate is tried on all records only if it predicts one of so many open deviations.
constexpr std::size_t kScreeningRecords = 40;
constexpr std::int64_t kPriceOfRefutation = 4;

void add_form(std::vector<Cause>& causes, const Misreading& misreading,
              const MisreadingForm& form) {
  for (const HandHabits& habits : all_habits()) {
    causes.push_back(Cause::modelled_by([&form, habits](RuleVariant& variant) {
      form.bend(variant);
      if (form.by_place) variant.habits = habits;
    }));
    causes.back().misreading = Hypothesis{{{&misreading, form}}, habits};
    if (!form.by_place) break;
  }
}

// Else it would be taken for three misreadings, each of which it includes.
Cause double_is_ignored() {
  Cause cause = Cause::modelled_by([](RuleVariant& variant) {
    variant.in(Phase::UnderDouble) = variant.in(Phase::Normal);
    variant.second_card_missing = true;
    variant.cancels_double = {Card::Pass, Card::Turn};
  });
  cause.what = tr("DOUBLE has no effect on the next player", "DOUBLE 对下一位玩家没有效果");
  return cause;
}

// On its first wrong line, it looks just like turn-late.
Cause turn_is_ignored(std::vector<Phase> phases, Message what) {
  Cause cause = Cause::modelled_by([phases = std::move(phases)](RuleVariant& variant) {
    for (const Phase phase : phases) variant.in(phase).ignores_turn = true;
  });
  cause.what = std::move(what);
  return cause;
}

Cause loser_keeps_her_hand(bool draws) {
  Cause cause = Cause::modelled_by([draws](RuleVariant& variant) {
    variant.loser_keeps_hand = true;
    variant.loser_draws_in_vain = draws;
  });
  cause.what = tr("the loser's new cards are never played: she keeps her old ones",
                  "失败者没有换上新牌，手里还是原来的牌");
  return cause;
}

const std::vector<Cause>& catalogue() {
  static const std::vector<Cause> causes = [] {
    std::vector<Cause> all;
    for (const Misreading& misreading : misreadings()) {
      if (&misreading == &format_misreading()) continue;
      for (const MisreadingForm& form : misreading.forms) add_form(all, misreading, form);
    }
    all.push_back(double_is_ignored());
    all.push_back(turn_is_ignored({Phase::Normal, Phase::UnderDouble, Phase::SecondCard},
                                  tr("TURN does not change the direction", "TURN 没有改变方向")));
    all.push_back(
        turn_is_ignored({Phase::UnderDouble}, tr("TURN under DOUBLE does not change the direction",
                                                 "DOUBLE 效果下打出的 TURN 没有改变方向")));
    all.push_back(turn_is_ignored(
        {Phase::Normal, Phase::SecondCard},
        tr("TURN changes the direction only under DOUBLE", "TURN 只在 DOUBLE 效果下才改变方向")));
    for (const bool draws : {true, false}) all.push_back(loser_keeps_her_hand(draws));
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
  std::vector<const Record*> open;
  for (const Record& record : records) {
    if (record.is_open()) open.push_back(&record);
  }
  std::stable_sort(open.begin(), open.end(), [](const Record* a, const Record* b) {
    return a->right_lines < b->right_lines;
  });
  const std::size_t stride = open.size() / kScreeningRecords + 1;
  std::optional<Candidate> best;
  for (const Cause& cause : catalogue()) {
    Support support;
    for (std::size_t i = 0; i < open.size() && support.predicted == 0; i += stride)
      support.add(*open[i], cause.variants.front());
    if (support.predicted == 0) continue;
    support = {};
    for (const Record& record : records) {
      support.add(record, cause.variants.front());
      if (kPriceOfRefutation * support.refuted > open.size()) break;
    }
    if (merit(support) > (best ? merit(best->support) : 0)) best = {cause, support};
  }
  return best;
}

}  // namespace cirno
