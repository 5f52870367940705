// A ranking puts edited programs through cases, and drops the weak ones first. In a program with
// several faults no edit makes a long case pass, so each is judged by how far the output stays
// right.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "judge/tester.h"
#include "repair/edit.h"

namespace cirno {

// A rarer edit is of use only if it mends the whole program.
inline constexpr Cost kDearestStep = kRare - 5;

// An edit that does not get through this many is no sign at all.
inline constexpr std::size_t kCasesToTell = 8;

// A baseline is a case, and how the program fares on it without an edit.
struct Baseline {
  static constexpr std::size_t kPassed = kNone;

  Case test;
  std::size_t reach = 0;  // the first wrong line; one past the answer if only the ending is wrong
  bool shows_fault = false;  // it fails as the fault's own case does
  std::size_t most_steps = 0;
  std::size_t other_fault = kNone;  // whose own case it is
  double distance = 0;              // from the answer
};

struct RatedEdit {
  std::size_t edit;
  Cost cost;
  std::size_t cases_run = 0;
  std::size_t improved = 0;
  std::size_t worsened = 0;
  std::size_t left_wrong = 0;  // of the cases that show the fault
  std::size_t failed = 0;      // for whatever fault
  bool is_harmless = false;    // after all the cases that there was time for
  std::vector<std::size_t> other_faults_mended{};

  bool mends_all() const { return is_harmless && left_wrong == 0; }
  // An edit mends much where the same slip is in two places, for example. An edit that only suits a
  // few cases does not.
  bool mends_much() const {
    return mends_all() || (is_harmless && improved > 1 && 3 * improved >= left_wrong);
  }
  // Says whether it ranks higher.
  bool operator<(const RatedEdit& other) const;
};

class Ranking {
 public:
  // Runs each edit on one case. Returns fewer trials once the allowance is spent.
  using Play = std::function<std::vector<Trial>(std::span<const RatedEdit>, const Baseline&)>;

  // With `reworded`, an output is judged in spite of its wording.
  explicit Ranking(bool is_only_fault, std::function<std::string(std::string_view)> reworded = {})
      : is_only_fault_(is_only_fault), reworded_(std::move(reworded)) {}

  std::size_t reach_of(const Case& test, const Trial& trial) const;

  // The first is the fault's own case. Returns those that mend it, the best first.
  std::vector<RatedEdit> rank(std::vector<RatedEdit> edits, std::span<const Baseline> baselines,
                              const Play& play) const;

 private:
  bool is_only_fault_;
  std::function<std::string(std::string_view)> reworded_;
};

}  // namespace cirno
