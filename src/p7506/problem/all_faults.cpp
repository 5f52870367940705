#include "p7506/problem/all_faults.h"

#include <algorithm>

#include "p7506/problem/surveyed_faults.h"

namespace cirno {
namespace {

// This stream is apart from those of the schedule, which count up from 0.
constexpr std::uint64_t kExaminingStream = ~std::uint64_t{0};

bool is_shortest(const Game& game) { return game.deal.deck.size() <= 1 + kHandSize; }

// The order in which to mend faults, since those early in it show in more games.
std::size_t rank_of(const GameFault& fault) {
  constexpr std::array kOrder = {Clause::Format,     Clause::CardEffect,   Clause::Highest,
                                 Clause::Draw,       Clause::HighestTie,   Clause::Escape,
                                 Clause::NextPlayer, Clause::DoubleEscape, Clause::Lowest,
                                 Clause::LowestTie,  Clause::SecondCard,   Clause::Loss,
                                 Clause::RoundStart};
  if (fault.stands_alone()) return kOrder.size() + 2;
  if (fault.verdict() != Verdict::WA)
    return is_shortest(fault.failure.game) ? 0 : kOrder.size() + 1;

  return 1 + (std::find(kOrder.begin(), kOrder.end(), fault.clause()) - kOrder.begin());
}

class FaultFinder {
 public:
  FaultFinder(Session& session, const Subtask& subtask)
      : session_(session),
        report_(session.report),
        subtask_(subtask),
        random_(session.options.seed, kExaminingStream),
        wants_all_(session.options.wants_all_faults()) {
    const auto& [test, trial] = report_.faults.front().failure;
    is_given_ = test.origin == Origin::Given;
    faults_.emplace_back().set_failure({game_of(test), trial});
  }

  void run() {
    Examiner examiner(session_, *session_.program, subtask_, random_);
    const bool spared_sanitizers = examiner.examine_first(faults_.front());

    report_.diagnosis = {Diagnosis::Status::NoneFits};
    survey();
    GameFault& first = faults_.front();
    if (first.checks.steadiness == Steadiness::Flaky && !first.misreading)
      report_.diagnosis = {Diagnosis::Status::Unsteady};
    if (spared_sanitizers && !first.misreading) examiner.ask_sanitizers(first);
    if (!first.misreading && first.verdict() == Verdict::WA)
      first.diagnosis.status = report_.diagnosis.status;
    // A quick run reports one fault, so that one also tells of a second misreading.
    std::vector<Mistake>& told = first.diagnosis.mistakes;
    for (const Mistake& mistake : report_.diagnosis.mistakes) {
      if (!wants_all_ && (told.empty() || told.front().id != mistake.id)) told.push_back(mistake);
    }
    sort_faults();
  }

  void publish() const {
    report_.faults.clear();
    for (const GameFault& fault : faults_)
      report_.faults.push_back(general_fault(fault, faults_, subtask_));
  }

 private:
  void survey() {
    const GameFault& first = faults_.front();
    const Trial& trial = first.failure.trial;
    if (!wants_all_ && (trial.verdict != Verdict::WA || first.stands_alone())) return;
    if (any_bears(first.hints, {Hint::Bearing::OtherProblem})) return;
    report_.more_may_follow = wants_all_;
    if (any_bears(first.hints, {Hint::Bearing::HidesOthers, Hint::Bearing::WrongInput})) return;

    const bool lost_its_output =
        trial.verdict == Verdict::RE && !first.size && trial.run.output.empty();
    const std::unique_ptr<Executor> forgiving =
        wants_all_ && (first.checks.lacks_return || lost_its_output)
            ? session_.compiler.build_forgiving()
            : nullptr;
    const bool dies_at_once = is_shortest(first.failure.game) && trial.wrong_line != 0 &&
                              (trial.run.output.empty() || trial.verdict == Verdict::TLE);
    const bool is_noise = first.checks.steadiness == Steadiness::Flaky && !first.checks.sanitizer;
    if (!forgiving && (dies_at_once || is_noise)) return;

    SurveyedFaults surveyed(faults_, session_, forgiving ? *forgiving : *session_.program, subtask_,
                            random_);
    surveyed.begin((first.checks.lacks_return && forgiving) || first.stands_alone());
    publish();
    if (wants_all_)
      session_.tell({.stage = Progress::Stage::Surveying,
                     .done = 1,
                     .report = &report_,
                     .has_first_fault = true});
    surveyed.finish(is_given_);
    if (!forgiving) report_.diagnosis = surveyed.of_whole_program();
    report_.more_may_follow = wants_all_ && surveyed.may_hide_more();
  }

  // The first failure decides the verdict. It stays first if the most basic fault has another, or
  // if it is the user's own game.
  void sort_faults() {
    const auto by_rank = [](const GameFault& a, const GameFault& b) {
      return rank_of(a) < rank_of(b);
    };
    const bool stays = faults_.front().checks.lacks_return || is_given_ ||
                       std::min_element(faults_.begin(), faults_.end(), by_rank)->verdict() !=
                           faults_.front().verdict();
    std::stable_sort(faults_.begin() + (stays ? 1 : 0), faults_.end(), by_rank);
  }

  Session& session_;
  Report& report_;
  Subtask subtask_;
  Random random_;
  bool wants_all_;
  bool is_given_;
  std::vector<GameFault> faults_;
};

}  // namespace

void find_all_faults(Session& session, const Subtask& subtask) {
  FaultFinder finder(session, subtask);
  try {
    finder.run();
  } catch (const Interrupted&) {
    session.report.diagnosis = {Diagnosis::Status::Undecided};
    finder.publish();
    throw;
  }
  finder.publish();
}

}  // namespace cirno
