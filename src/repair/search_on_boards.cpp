// This is the part of a search that plays edits on boards.
#include <algorithm>

#include "base/ranges.h"
#include "repair/baselines.h"
#include "repair/search.h"

namespace cirno {
namespace {

// Groups of edits start small, for a machine that starts programs slowly, and double.
constexpr std::size_t kFirstGroup = 125;
constexpr std::size_t kLargestGroup = 1'000;
// Steps are sought on so many failing cases, and the best are put through more.
constexpr std::size_t kCasesToSeekSteps = 3;
constexpr std::size_t kMostSteps = 48;
// A fault that comes and goes in her build has to show so often in a row on a board.
constexpr std::size_t kRunsToBeSteady = 32;
// The first line that can be mended may not be hers, so this many are tried for others.
constexpr std::size_t kEditsForRivals = 500;

constexpr std::size_t kStepsOfTrace = 20'000'000;
constexpr std::size_t kStepsForAnyCase = 20'000;
constexpr std::size_t kStepsForAByte = 140;
// An edited program gets this many times the steps and the time that hers takes.
constexpr int kLeeway = 4;

// One that hangs where no step is counted is soon given up.
JudgeLimits limits_for_edits(JudgeLimits limits, std::chrono::microseconds usual) {
  limits.cpu_time = std::chrono::milliseconds(250) +
                    kLeeway * std::chrono::ceil<std::chrono::milliseconds>(usual);
  limits.spare_output_bytes = kSpareOutputOfAnEdit;
  return limits;
}

}  // namespace

Board* Search::try_next_board(std::size_t size) {
  // Some edits will not be reached, so a board holds more than are left to try.
  size = std::min(size, 2 * (setting_.allowance.edits - edits_tried_));
  offered_ = std::min(offered_ + size, by_cost_.size());
  if (boards_tried_ == workshop_.boards().size()) {
    std::vector<std::size_t> edits(offered_);
    for (std::size_t i = 0; i < offered_; ++i) edits[i] = by_cost_[i].edit;
    workshop_.build_board(std::move(edits));
  }
  Board* board =
      boards_tried_ < workshop_.boards().size() ? &workshop_.boards()[boards_tried_++] : nullptr;
  can_switch_ = board != nullptr && board->program;
  if (can_switch_ && on_boards_.empty() && !trace_cases(*board->program)) {
    can_switch_ = false;
    is_hidden_on_board_ = fails_when_confined();
  }
  const bool shows_fault = can_switch_ && try_board(*board);
  can_switch_ = can_switch_ && edits_tried_ < setting_.allowance.edits;
  return shows_fault ? board : nullptr;
}

// Returns whether the fault shows in this build, which is not optimised.
bool Search::trace_cases(Executor& program) {
  const std::vector<Case> cases = cases_for(symptom_, all_, setting_.cases);
  std::vector<Trial> trials;
  const auto shows_in_first = [&](std::size_t count) {
    std::vector<Run> runs(count);
    for (std::size_t i = 0; i < count; ++i)
      runs[i] = {&cases[i], Board::setting_for_trace(kStepsOfTrace)};
    trials =
        run(program, runs, limits_for_edits(setting_.limits, setting_.limits.cpu_time / kLeeway));
    return !trials.empty() && ranking_.reach_of(cases[0], trials[0]) != Baseline::kPassed;
  };
  if (!shows_in_first(1)) return false;
  if (!symptom_.checks.is_steady()) {
    const std::vector<Trial> again = run(
        program,
        std::vector(kRunsToBeSteady, Run{cases.data(), Board::setting_for_trace(kStepsOfTrace)}),
        setting_.limits);
    if (any_of(again, [](const Trial& trial) { return trial.verdict == Verdict::AC; }))
      return false;
  }
  const bool loops = Board::trace_in(trials[0].run.errors).steps > kStepsOfTrace / 2 ||
                     trials[0].verdict == Verdict::TLE;
  if (!shows_in_first(loops ? std::min(cases.size(), kFewCases) : cases.size())) return false;

  on_boards_ = baselines_of(symptom_, all_, cases, trials, ranking_);
  std::vector<Board::Trace> traces;
  std::vector<std::size_t> usual_steps;
  for (const Trial& trial : trials) {
    const std::size_t steps = traces.emplace_back(Board::trace_in(trial.run.errors)).steps;
    if (!trial.run.succeeded()) continue;
    usual_steps.push_back(steps);
    usual_time_ = std::max(usual_time_, trial.run.cpu_time);
  }
  // Her program may fail a case by ending too soon, so a mended one gets the steps of a usual case.
  std::sort(usual_steps.begin(), usual_steps.end());
  const std::size_t usual = usual_steps.empty() ? 0 : usual_steps[usual_steps.size() * 3 / 4];
  for (std::size_t i = 0; i < on_boards_.size(); ++i) {
    const std::size_t own = trials[i].run.succeeded() ? traces[i].steps : 0;
    on_boards_[i].most_steps =
        kStepsForAnyCase + kStepsForAByte * cases[i].input.size() + kLeeway * std::max(own, usual);
    count_lines(traces[i], on_boards_[i], i == 0);
  }
  interleave(on_boards_);
  return true;
}

void Search::count_lines(const Board::Trace& trace, const Baseline& baseline, bool is_own_case) {
  if (!baseline.shows_fault && baseline.reach != Baseline::kPassed) return;
  const auto count =
      baseline.shows_fault ? &LineCounts::Count::failing : &LineCounts::Count::passing;
  ++(counts_.cases.*count);
  std::set<std::size_t> lines;
  for (const std::size_t site : trace.sites) lines.insert(workshop_.line_of_site(site));
  lines.erase(0);
  for (const std::size_t line : lines) {
    if (is_own_case || counts_.lines.contains(line)) ++(counts_.lines[line].*count);
  }
}

// Returns whether the fault shows on this board.
bool Search::try_board(Board& board) {
  const JudgeLimits limits = limits_for_edits(setting_.limits, usual_time_);
  const Baseline& own = on_boards_.front();
  const std::vector<Trial> traced =
      run(*board.program, {{&own.test, Board::setting_for_trace(own.most_steps)}}, limits);
  // An edit can be said to mend the case only if this very build fails it without one.
  const std::size_t reach =
      traced.empty() ? Baseline::kPassed : ranking_.reach_of(own.test, traced[0]);
  if (reach == Baseline::kPassed || (all_.size() > 1 && reach > own.reach)) {
    is_hidden_on_board_ = true;
    return false;
  }
  const Board::Trace trace = Board::trace_in(traced[0].run.errors);
  std::vector<RatedEdit> edits;
  std::copy_if(
      by_cost_.begin(), by_cost_.end(), std::back_inserter(edits), [&](const RatedEdit& rated) {
        // Much of her own on standard error pushes the trace out.
        const bool is_whole = traced[0].run.all_error_bytes <= traced[0].run.errors.size();
        return board.sites.contains(rated.edit) && (!is_whole || board.reaches(trace, rated.edit));
      });
  const auto play_here = [&](std::span<const RatedEdit> playing, const Baseline& baseline) {
    return play(board, playing, baseline);
  };
  const auto goes_on = [&] {
    const bool wants_rivals =
        !setting_.allowance.one_mend_is_enough && edits_tried_ < kEditsForRivals;
    return has_time() && edits_tried_ < setting_.allowance.edits && (!is_mended() || wants_rivals);
  };
  for (auto first = edits.begin(); first != edits.end() && goes_on();) {
    const std::size_t size = std::min({std::clamp(edits_tried_, kFirstGroup, kLargestGroup),
                                       static_cast<std::size_t>(edits.end() - first),
                                       setting_.allowance.edits - edits_tried_});
    for (RatedEdit& rated : ranking_.rank({first, first + size}, on_boards_, play_here))
      ranked_.push_back(std::move(rated));
    first += size;
    setting_.progress(&symptom_ - all_.data(), edits_tried_ += size);
  }
  return true;
}

std::vector<Trial> Search::play(Board& board, std::span<const RatedEdit> edits,
                                const Baseline& baseline) {
  std::vector<Run> runs;
  for (const RatedEdit& rated : edits)
    runs.push_back({&baseline.test, board.setting(rated.edit, baseline.most_steps)});
  std::vector<Trial> trials =
      run(*board.program, runs, limits_for_edits(setting_.limits, usual_time_));
  for (std::size_t i = 0; i < trials.size(); ++i) {
    if (edits[i].cost > kDearestStep || all_.size() > 1) continue;
    const double gain = baseline.distance - distance_of(baseline.test, trials[i]);
    if (gain > 0 || gains_.contains(edits[i].edit)) gains_[edits[i].edit] += gain;
  }
  return trials;
}

Board* Search::usual_board_with(std::size_t edit) const {
  for (Board* board : usual_boards_) {
    if (board->sites.contains(edit)) return board;
  }
  return nullptr;
}

// Each stretch of edits that share a board is one batch.
std::vector<Trial> Search::play_usual(std::span<const RatedEdit> edits, const Baseline& baseline) {
  std::vector<Trial> trials;
  while (!edits.empty()) {
    Board& board = *usual_board_with(edits.front().edit);
    std::size_t count = 1;
    while (count < edits.size() && board.sites.contains(edits[count].edit)) ++count;
    std::vector<Trial> played = play(board, edits.first(count), baseline);
    std::move(played.begin(), played.end(), std::back_inserter(trials));
    if (played.size() < count) break;
    edits = edits.subspan(count);
  }
  return trials;
}

std::vector<Step> Search::steps() {
  if (usual_boards_.empty()) return {};
  std::vector<RatedEdit> edits;
  std::copy_if(by_cost_.begin(), by_cost_.end(), std::back_inserter(edits),
               [&](const RatedEdit& rated) {
                 return usual_board_with(rated.edit) != nullptr && rated.cost <= kOccasional &&
                        !gains_.contains(rated.edit);
               });
  // The fault's own case may need two edits where another needs one.
  std::size_t failing = 0;
  for (const Baseline& baseline : on_boards_) {
    if (baseline.shows_fault && ++failing > 1 && failing <= kCasesToSeekSteps)
      play_usual(edits, baseline);
  }
  edits.clear();
  for (const auto& [edit, gain] : gains_) {
    if (gain > 0 && usual_board_with(edit) != nullptr) edits.push_back({edit, offers_[edit].cost});
  }
  const auto rank = [&](const RatedEdit& one) { return one.cost - kCommon * gains_[one.edit]; };
  stable_sort_by(edits, rank);
  edits.resize(std::min(edits.size(), kMostSteps), {});
  return steps_among(std::move(edits), on_boards_,
                     [&](std::span<const RatedEdit> playing, const Baseline& baseline) {
                       return play_usual(playing, baseline);
                     });
}

}  // namespace cirno
