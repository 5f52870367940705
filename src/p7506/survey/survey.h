// A survey tells the faults of a program apart. One with three faults passes no long game, but in
// any game the lines before the first wrong one are evidence, and that line is the work of one
// fault. Once a fault is known, only lines that it cannot touch count.
#pragma once

#include <deque>

#include "p7506/diagnose/game_tester.h"
#include "p7506/survey/avoiding_dealer.h"
#include "p7506/survey/record.h"

namespace cirno {

// A model needs so many right predictions to count.
inline constexpr std::size_t kFewestPredictions = 6;
// Below this share of wrong lines, a condition is vague.
inline constexpr double kVague = 0.5;

struct SurveyedFault {
  Game example;  // a short game whose first wrong move is this fault's
  std::optional<Hypothesis> misreading{};
  Diagnosis diagnosis{};  // its name, or else what fresh games showed of it
};

class Survey {
 public:
  static constexpr int kMostBatches = 8;

  Survey(GameTester& program, const Subtask& subtask, Random& random)
      : program_(program), dealer_(subtask, random) {}

  // Adds a game that is known to fail, and may be the only one to show a rare fault.
  void add(PlayedGame played, Trial trial);

  // Deals, runs and explains until new games bring nothing new. `found` is told each count of
  // causes.
  void explore(int most_batches, const std::function<void(std::size_t)>& found);

  // Puts one cause to fresh games that the others do not touch. Empty if it is no fault of its own;
  // it is then forgotten, and later causes move up.
  std::optional<SurveyedFault> confirm(std::size_t cause);

  const Causes& causes() const { return causes_; }
  const std::deque<Record>& records() const { return records_; }
  AvoidingDealer& dealer() { return dealer_; }

 private:
  void run(std::vector<PlayedGame> games);
  std::vector<PlayedGame> showing(std::size_t count, const Cause& wanted, const Causes& others);
  void know(std::vector<Cause> causes);
  Aspect leading_aspect() const;
  bool explain_by_effects();
  bool explain_by_variant();
  void explain_by_condition();
  void admit(Cause cause);
  bool merge(std::size_t first, std::size_t second);
  const Cause& as_far_as_seen(const Cause& cause);
  bool place_matters(std::size_t first_record);

  GameTester& program_;
  AvoidingDealer dealer_;
  std::deque<Record> records_;
  Causes causes_;
};

}  // namespace cirno
