// A search looks for an edit that mends one fault.
#pragma once

#include <map>
#include <set>

#include "repair/leads.h"
#include "repair/locator.h"
#include "repair/steps.h"
#include "repair/workshop.h"

namespace cirno {

// Only edits this likely are worth a build of their own.
inline constexpr Cost kDearestToBuild = kOccasional + 5;

// Where each run may be slow, edits meet only so many cases.
inline constexpr std::size_t kFewCases = 30;
// What an edited program prints past the answer does not matter.
inline constexpr std::size_t kSpareOutputOfAnEdit = 16 << 10;

class Search {
 public:
  // `symptom` is one of `all`.
  Search(Workshop& workshop, const Symptom& symptom, std::span<const Symptom> all,
         const LocatorSetting& setting);

  // Each does nothing once an edit mends every case. The usual ones are all that most faults need.
  void try_usual_edits();
  void try_other_edits();

  // Returns the likeliest edit that mends every case.
  std::optional<std::size_t> best_mend() const;
  bool is_mended() const { return best_mend().has_value(); }
  // Perhaps of only some of the cases.
  bool has_mend() const;
  Location result(Leads& leads);
  // Returns the edits that bring the program closer to its answers, the best first.
  std::vector<Step> steps();
  std::size_t edits_tried() const { return edits_tried_; }
  Executor::Duration time_left() const { return time_left_; }

 private:
  struct Run {
    const Case* test;
    std::string environment{};
  };

  bool has_time() const { return time_left_ > Executor::Duration::zero(); }
  bool is_over() const;
  std::optional<Shortfall> shortfall() const;
  bool fails_when_confined();
  std::optional<std::size_t> first_value_that_boards_give() const;
  std::vector<Trial> run(Executor& program, const std::vector<Run>& runs,
                         const JudgeLimits& limits);

  // Returns null unless there was such a board, and the fault showed on it.
  Board* try_next_board(std::size_t size);
  bool trace_cases(Executor& program);
  void count_lines(const Board::Trace& trace, const Baseline& baseline, bool is_own_case);
  bool try_board(Board& board);
  std::vector<Trial> play(Board& board, std::span<const RatedEdit> edits, const Baseline& baseline);
  Board* usual_board_with(std::size_t edit) const;
  std::vector<Trial> play_usual(std::span<const RatedEdit> edits, const Baseline& baseline);

  void build_alone(Cost dearest, bool takes_any);
  void try_alone(const RatedEdit& rated);

  Workshop& workshop_;
  const Symptom& symptom_;
  std::span<const Symptom> all_;
  const LocatorSetting& setting_;
  std::vector<Workshop::Offer> offers_;
  Ranking ranking_;
  std::vector<RatedEdit> by_cost_;  // all edits

  bool can_switch_;
  std::size_t boards_tried_ = 0;
  std::size_t offered_ = 0;  // of by_cost_, to those boards
  std::vector<Board*> usual_boards_;
  std::vector<Baseline> on_boards_;
  std::chrono::microseconds usual_time_{};
  std::set<std::size_t> built_alone_;
  std::vector<Baseline> on_judges_build_;
  std::optional<bool> fails_when_confined_;
  bool is_hidden_on_board_ = false;
  bool lacks_builds_ = false;
  bool tried_other_edits_ = false;

  Executor::Duration time_left_;
  std::size_t edits_tried_ = 0;
  std::vector<RatedEdit> ranked_;
  std::map<std::size_t, double> gains_;  // of the edits that brought a failing case closer
  LineCounts counts_;
};

}  // namespace cirno
