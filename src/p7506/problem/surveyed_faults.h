#pragma once

#include <vector>

#include "p7506/problem/examiner.h"
#include "p7506/survey/survey.h"

namespace cirno {

// This turns the causes that a survey finds into faults, each with a small game of its own.
class SurveyedFaults {
 public:
  // `faults` holds the first failure, examined. It gains the others one by one, so that an
  // interruption loses none. `program` is the judge's build, or the forgiving one.
  SurveyedFaults(std::vector<GameFault>& faults, Session& session, Executor& program,
                 const Subtask& subtask, Random& random);

  // Surveys one batch of games, which is mostly enough to give the first failure a name for now.
  // One that stands alone is kept out of the survey.
  void begin(bool first_stands_alone);
  void finish(bool first_is_given);

  // Names the one or two misreadings that reproduce all that the program printed, if there are
  // such.
  Diagnosis of_whole_program() const;
  bool may_hide_more() const;

 private:
  enum class Seen : std::uint8_t { AsItIs, ByItsMoves, ByItsMovesHoweverItEnds };

  void tell(std::size_t faults) const;
  std::optional<Trial> run_once(Executor& program, const Game& game) const;
  std::optional<GameFault> examined(GameFault fault, const Game& game, Seen seen,
                                    const Subtask& subtask, const SameFailure& is_its,
                                    const RuleVariant* model);
  void add(GameFault fault);
  void note_name(const GameFault& fault);
  void become_first(const GameFault& known);
  bool explains_first(std::size_t cause) const;
  // Returns the fault of the wording, and the record in which it shows soonest.
  std::pair<GameFault, const Record*> misworded() const;
  void add_format();
  void add_cause(std::size_t number, bool first_is_given);
  void add_crash();
  void add_extreme(const AvoidingDealer::Extreme& extreme);

  std::vector<GameFault>& faults_;
  Session& session_;
  Executor& judges_;
  Executor& program_;
  Subtask subtask_;
  Random& random_;
  bool wants_all_;
  ProgramTester tester_;
  Survey survey_;
  const Record* first_ = nullptr;  // the first failure, until it is known which fault it shows
  bool first_stands_alone_ = false;
  bool is_misworded_ = false;
  Hypothesis named_{};  // all the misreadings that were confirmed
  std::size_t fewest_fresh_games_ = kNone;
};

}  // namespace cirno
