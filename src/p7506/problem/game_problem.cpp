#include "p7506/problem/game_problem.h"

#include <algorithm>
#include <mutex>

#include "p7506/explain/coverage_table.h"
#include "p7506/formats/validate.h"
#include "p7506/generate/schedule.h"
#include "p7506/generate/spare_cards.h"
#include "p7506/generate/suite.h"
#include "p7506/problem/all_faults.h"
#include "p7506/problem/clues.h"

namespace cirno {
namespace {

class GameSeries final : public Series {
 public:
  GameSeries(std::uint64_t seed, const Subtask& subtask)
      : schedule_(seed, subtask), subtask_(subtask) {}

  std::vector<CaseSource> next(std::size_t most) override {
    constexpr std::size_t kMostAtATime = 4'096;
    std::vector<CaseSource> cases(std::min(most, kMostAtATime));
    for (CaseSource& source : cases) source = scheduled(dealt_++);
    return cases;
  }

  // The sanitizers get a few small games, the rare situations and the extremes. Edits get no
  // extremes, and spare cards, since a wrong edit may draw more than the right game does.
  std::vector<CaseSource> sample(Purpose purpose) override {
    constexpr std::size_t kSmallGames = 10;
    constexpr std::size_t kMixedGames = 24;
    std::vector<CaseSource> cases;
    for (std::size_t number = 0; number < Schedule::kExtremeGames + kMixedGames; ++number) {
      const bool is_mixed = number >= Schedule::kExtremeGames;
      if (purpose == Purpose::Edits && (number < Schedule::kLongGames || is_mixed))
        cases.emplace_back(
            [this, number] { return case_of(with_ample_spare(schedule_.game(number))); });
      if (purpose == Purpose::Sanitizers && !is_mixed &&
          (number < kSmallGames || number >= Schedule::kShortGames))
        cases.push_back(scheduled(number));
    }
    return cases;
  }

  void note_pass(const Case& test) override {
    std::unique_lock lock(mutex_);
    Coverage coverage = coverage_;
    lock.unlock();
    coverage.add(game_of(test));
    lock.lock();
    coverage_.add(coverage);
  }

  SeriesSummary summary() const override {
    SeriesSummary summary;
    summary.coverage.add(coverage_table(coverage_, subtask_));
    return summary;
  }

 private:
  CaseSource scheduled(std::size_t number) const {
    return [this, number] { return case_of(schedule_.game(number)); };
  }

  Schedule schedule_;
  Subtask subtask_;
  std::size_t dealt_ = 0;
  std::mutex mutex_;
  Coverage coverage_;
};

}  // namespace

ProblemFacts GameProblem::facts() const {
  return {.id = "P7506",
          .unit = {"game", "数据"},
          .exam_name = tr("Cirno's suite", "Cirno 的测试数据"),
          .scope = subtask_.number == kWholeProblem.number
                       ? Message()
                       : tr("subtask {}", "子任务 {}", subtask_.number),
          .bounds = tr("The deck has at most {} cards, and there are at most {} players.",
                       "牌堆最多 {} 张，玩家最多 {} 位。", kMostCards, kMostPlayers),
          .telling_cases = Schedule::kExtremeGames};
}

std::unique_ptr<Series> GameProblem::series(std::uint64_t seed) const {
  return std::make_unique<GameSeries>(seed, subtask_);
}

Exam GameProblem::exam(std::uint64_t seed) const {
  Exam exam;
  for (const Subtask& subtask : kSubtasks) {
    exam.subtasks.push_back({.id = subtask.number,
                             .points = static_cast<double>(subtask.points),
                             .is_promised = (subtask.cards - subtask_.cards).empty() &&
                                            subtask.most_players <= subtask_.most_players});
  }
  const auto dealer = std::make_shared<SuiteDealer>(seed);
  for (const SuiteDealer::Place& place : SuiteDealer::places()) {
    exam.subtasks[place.subtask->number - 1].cases.push_back(
        {.input = place.stem + ".in",
         .load = [dealer, place] { return case_of(dealer->game_at(place), Origin::Exam); }});
  }
  return exam;
}

Vocabulary GameProblem::vocabulary() const { return game_vocabulary(); }

Fault GameProblem::describe(Failure failure) const {
  GameFault fault;
  fault.set_failure({game_of(failure.test), std::move(failure.trial)});
  Fault general = general_fault(fault, {}, subtask_);
  general.failure.test.origin = failure.test.origin;
  return general;
}

void GameProblem::examine(Session& session) const {
  // The user's own game may break the promise of the subtask.
  const Case& test = session.report.faults.front().failure.test;
  const bool is_beyond = test.origin == Origin::Given && validate(source_of(test.input), subtask_);
  find_all_faults(session, is_beyond ? kWholeProblem : subtask_);
}

}  // namespace cirno
