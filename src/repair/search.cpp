#include "repair/search.h"

#include <algorithm>

#include "base/ranges.h"
#include "repair/baselines.h"

namespace cirno {
namespace {

constexpr std::size_t kLaterBoard = 5'000;

}  // namespace

Search::Search(Workshop& workshop, const Symptom& symptom, std::span<const Symptom> all,
               const LocatorSetting& setting)
    : workshop_(workshop),
      symptom_(symptom),
      all_(all),
      setting_(setting),
      offers_(workshop.offers(symptom, setting.warnings)),
      ranking_(all.size() == 1, all.size() > 1 ? symptom.clues.reworded : nullptr),
      can_switch_(symptom.checks.steadiness != Steadiness::NearLimit &&
                  (symptom.checks.is_steady() || !setting.facts.may_read_clock) &&
                  !symptom.failure.test.is_large()),
      time_left_(setting.allowance.backstop) {
  for (std::size_t edit = 0; edit < offers_.size(); ++edit)
    by_cost_.push_back({edit, offers_[edit].cost});
  std::sort(by_cost_.begin(), by_cost_.end());
}

void Search::try_usual_edits() {
  build_alone(kTypical, false);
  const std::size_t first = setting_.allowance.first_board;
  for (const std::size_t size : {first, EditAllowance::kUsualEdits - first}) {
    if (size == 0 || !can_switch_ || is_over()) continue;
    if (Board* board = try_next_board(size)) usual_boards_.push_back(board);
  }
  build_alone(kCommon, on_boards_.empty());
}

void Search::try_other_edits() {
  build_alone(kDearestToBuild, on_boards_.empty());
  while (can_switch_ && !is_over()) try_next_board(kLaterBoard);
  tried_other_edits_ = true;
}

std::optional<std::size_t> Search::best_mend() const {
  const RatedEdit* best = nullptr;
  for (const RatedEdit& rated : ranked_) {
    if (rated.mends_all() && (best == nullptr || rated < *best)) best = &rated;
  }
  return best == nullptr ? std::nullopt : std::optional(best->edit);
}

bool Search::has_mend() const {
  return any_of(ranked_, [](const RatedEdit& rated) { return rated.mends_much(); });
}

bool Search::is_over() const {
  return is_mended() || !has_time() || !fails_when_confined_.value_or(true);
}

std::optional<Shortfall> Search::shortfall() const {
  const EditAllowance& allowance = setting_.allowance;
  if (is_mended()) return std::nullopt;
  if (!fails_when_confined_.value_or(true))
    return {{Shortfall::kHiddenByConfinement,
             tr("the fault does not show in a copy that can start no program and write no file "
                "outside its folder, and only such copies are edited",
                "Cirno 只修改受限的副本（不能启动其他程序，也不能写自己文件夹之外的文件），"
                "而这处错误在那样的副本里不出现")}};
  if (!has_time())
    return {{"time-limit", tr("its {} s were used up", "{} 秒的时间已用完",
                              allowance.backstop / std::chrono::seconds(1))}};
  if (edits_tried_ >= allowance.edits)
    return {{Shortfall::kEditLimit,
             tr("it reached the limit of {} edits", "已达到 {} 种修改的上限", allowance.edits)}};
  if (!symptom_.checks.is_steady() && on_boards_.empty())
    return {{"unsteady", tr("the fault does not show in every run", "这处错误不是每次运行都出现")}};
  if (symptom_.failure.test.is_large())
    return {{"large-input", tr("the failing input or its answer is too large to try many edits on",
                               "出错的数据太大，没法用它尝试大量修改")}};
  if (is_hidden_on_board_)
    return {{"hidden-by-build",
             tr("the fault does not show in the build that holds the edits, which has no -O2",
                "包含各种修改的副本不开 O2，这处错误在其中不出现")}};
  if (auto of_boards = workshop_.shortfall()) return of_boards;
  if (lacks_builds_)
    return {{"build-limit", tr("it reached the limit of {} edits that need a build of their own",
                               "需要单独编译的修改已达到 {} 种的上限", allowance.builds)}};
  if (!tried_other_edits_)
    return {{"other-fault",
             tr("it stopped at an edit that looked right", "找到一处看似正确的修改后就停下了")}};
  return std::nullopt;
}

// If not, as where the fault is a call of `system`, every edit would seem to mend it.
bool Search::fails_when_confined() {
  if (fails_when_confined_) return *fails_when_confined_;
  Executor* const copy = workshop_.plain_copy();
  const std::vector<Trial> trials = copy == nullptr
                                        ? std::vector<Trial>()
                                        : run(*copy, {{&symptom_.failure.test}}, setting_.limits);
  fails_when_confined_ = trials.empty() || trials.front().verdict != Verdict::AC;
  return *fails_when_confined_;
}

// A board sets her unset variables to zero, so an edit that passes there may need that too.
std::optional<std::size_t> Search::first_value_that_boards_give() const {
  for (const RatedEdit& rated : by_cost_) {
    if (workshop_.kind_of(rated.edit) == Edit::Kind::Initializer &&
        offers_[rated.edit].is_suspected)
      return rated.edit;
  }
  return std::nullopt;
}

Location Search::result(Leads& leads) {
  Location found{.edits_tried = edits_tried_, .shortfall = shortfall()};
  std::sort(ranked_.begin(), ranked_.end());

  const bool is_steady = symptom_.checks.is_steady();
  const std::optional<std::size_t> unset = first_value_that_boards_give();
  for (const RatedEdit& rated : ranked_) {
    const Mend mend{workshop_.kind_of(rated.edit), workshop_.patch_of(rated.edit),
                    rated.mends_all()};
    const bool may_need_it = unset && !built_alone_.contains(rated.edit) &&
                             !touch(mend.patch, workshop_.patch_of(*unset));
    const std::vector<Workshop::Spot> spots = workshop_.spots_of(rated.edit);
    // An unsteady program passes cases by chance.
    if (may_need_it && !is_steady) {
      if (rated.is_harmless)
        leads.add_chain(std::array{spots.front().line, workshop_.spots_of(*unset).front().line},
                        rated.mends_all());
    } else if (is_steady || !on_boards_.empty()) {
      leads.add_edit(rated, spots);
    }
    if (!rated.mends_much()) continue;
    if (found.mends.empty()) found.same_as = rated.other_faults_mended;
    if (!may_need_it || is_steady) found.mends.push_back(mend);
    if (may_need_it)
      found.mends.push_back(
          {Edit::Kind::Several, together(mend.patch, workshop_.patch_of(*unset)), mend.mends_all});
  }
  leads.add_counts(counts_);
  return found;
}

std::vector<Trial> Search::run(Executor& program, const std::vector<Run>& runs,
                               const JudgeLimits& limits) {
  std::vector<Trial> trials(runs.size());
  const auto keep = [&](std::size_t number, const Case& /*test*/, Trial trial) {
    trials[number] = std::move(trial);
    return false;
  };
  Tester tester(program, setting_.comparer, limits, {.backstop = time_left_});
  trials.resize(tester.run({runs.size(), [&](std::size_t number) { return *runs[number].test; },
                            keep, [&](std::size_t number) { return runs[number].environment; }}));
  time_left_ = trials.size() < runs.size() ? Executor::Duration::zero() : tester.left().backstop;
  return trials;
}

// With `takes_any`, also those that could be switched in: the fault does not show on a board.
void Search::build_alone(Cost dearest, bool takes_any) {
  using Kind = Edit::Kind;
  for (const RatedEdit& rated : by_cost_) {
    // One slip in a declaration can look like several faults, each with an edit that seems to help.
    const bool may_share_a_cause =
        all_.size() > 1 && dearest <= kCommon && has_time() &&
        fails_when_confined_.value_or(true) &&
        none_of(ranked_, [](const RatedEdit& one) { return one.failed == 0; });
    if (rated.cost > dearest || (is_over() && !may_share_a_cause)) return;
    const Kind kind = workshop_.kind_of(rated.edit);
    const bool declares = kind == Kind::Size || kind == Kind::Declaration || kind == Kind::Type;
    const bool is_worth_it = (declares && !workshop_.can_switch(rated.edit)) ||
                             (takes_any && kind == Kind::Initializer) ||
                             (offers_[rated.edit].is_suspected &&
                              (takes_any || kind == Kind::Return || kind == Kind::Initializer));
    if (!is_worth_it || built_alone_.contains(rated.edit)) continue;
    lacks_builds_ = built_alone_.size() == setting_.allowance.builds;
    if (lacks_builds_) return;
    built_alone_.insert(rated.edit);
    try_alone(rated);
    setting_.progress(&symptom_ - all_.data(), ++edits_tried_);
  }
}

void Search::try_alone(const RatedEdit& rated) {
  Executor* const program = workshop_.copy_with(rated.edit);
  Executor* const unedited =
      setting_.program != nullptr ? setting_.program : workshop_.plain_copy();
  if (program == nullptr || unedited == nullptr) return;
  JudgeLimits limits = setting_.limits;
  limits.spare_output_bytes = kSpareOutputOfAnEdit;
  if (on_judges_build_.empty()) {
    const std::vector<Case> cases = cases_for(symptom_, all_, setting_.cases);
    // Each case may take the whole time limit, or all the memory.
    const Verdict verdict = symptom_.failure.trial.verdict;
    const std::size_t count =
        verdict == Verdict::TLE || verdict == Verdict::MLE ? 1 : std::min(cases.size(), kFewCases);
    std::vector<Run> runs(count);
    for (std::size_t i = 0; i < count; ++i) runs[i].test = &cases[i];
    std::vector<Trial> trials = run(*unedited, runs, limits);
    if (trials.empty()) return;
    if (!symptom_.checks.is_steady()) trials[0] = symptom_.failure.trial;
    on_judges_build_ = baselines_of(symptom_, all_, cases, trials, ranking_);
  }
  if (on_judges_build_.front().reach == Baseline::kPassed) return;
  const auto play_alone = [&](std::span<const RatedEdit> /*playing*/, const Baseline& baseline) {
    return run(*program, {{&baseline.test}}, limits);
  };
  for (RatedEdit& result : ranking_.rank({rated}, on_judges_build_, play_alone)) {
    if (!on_boards_.empty() || !symptom_.checks.is_steady() || fails_when_confined())
      ranked_.push_back(std::move(result));
  }
}

}  // namespace cirno
