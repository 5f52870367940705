#include "grade/marks.h"

#include <algorithm>

#include "judge/tester.h"

namespace cirno {
namespace {

// A busy machine can push a run over the limit. A program that always loops pays for so many.
constexpr int kSecondChances = 4;
constexpr double kNearLimit = 0.7;

int score_of(const ExamSubtask& subtask, const SubtaskMark& mark) {
  std::int64_t all = 0;
  std::int64_t won = 0;
  bool any = false;
  for (std::size_t i = 0; i < subtask.cases.size(); ++i) {
    const bool passed = mark.cases[i].verdict == Verdict::AC;
    all += subtask.cases[i].weight;
    won += passed ? subtask.cases[i].weight : 0;
    any |= passed;
  }
  if (mark.passed() || (subtask.rule == ScoredBy::Max && any)) return subtask.points;
  return subtask.rule == ScoredBy::Sum && all > 0 ? static_cast<int>(subtask.points * won / all)
                                                  : 0;
}

class Marker {
 public:
  explicit Marker(Executor* program) : program_(program) {}

  Marking run(const Exam& exam) {
    for (const ExamSubtask& subtask : exam.subtasks) {
      SubtaskMark mark{subtask.id, subtask.points};
      bool is_given_up = false;
      for (const ExamCase& test : subtask.cases) {
        mark.cases.push_back({test.input, is_given_up ? std::nullopt : std::optional(judge(test))});
        // More timeouts would only cost time.
        is_given_up |= subtask.rule == ScoredBy::Min && mark.cases.back().verdict == Verdict::TLE;
      }
      const auto is_in_the_way = [&](const SubtaskMark& earlier) {
        return !earlier.passed() && std::ranges::count(subtask.needs, earlier.id) > 0;
      };
      if (std::ranges::none_of(result_.marks.subtasks, is_in_the_way))
        mark.score = score_of(subtask, mark);
      result_.marks.subtasks.push_back(std::move(mark));
    }
    return std::move(result_);
  }

 private:
  Trial try_once(const ExamCase& test) const {
    return ProgramTester(*program_, test.limits, {1, Executor::Duration::max()})
        .test_one(*test.game)
        .value();
  }

  Verdict judge(const ExamCase& test) {
    Marks& marks = result_.marks;
    if (program_ == nullptr) return marks.verdict = Verdict::CE;
    Trial trial = try_once(test);
    const bool runs_again = trial.verdict == Verdict::TLE && second_chances_-- > 0;
    if (runs_again) trial = try_once(test);
    const Verdict verdict = trial.verdict;
    if (verdict == Verdict::AC) {
      marks.is_near_time_limit |=
          runs_again || trial.run.cpu_time > kNearLimit * test.limits.cpu_time;
      return verdict;
    }
    if (marks.verdict == Verdict::AC) marks.verdict = verdict;
    std::optional<Failure>& smallest = result_.smallest_failure;
    if (!smallest || test.game->deal.deck.size() < smallest->game.deal.deck.size())
      smallest = {*test.game, std::move(trial)};
    return verdict;
  }

  Executor* program_;
  int second_chances_ = kSecondChances;
  Marking result_;
};

}  // namespace

bool SubtaskMark::passed() const {
  return std::ranges::all_of(cases,
                             [](const CaseMark& test) { return test.verdict == Verdict::AC; });
}

int Marks::score() const {
  int total = 0;
  for (const SubtaskMark& subtask : subtasks) total += subtask.score;
  return total;
}

std::size_t Marks::cases_with(std::optional<Verdict> verdict) const {
  std::size_t count = 0;
  for (const SubtaskMark& subtask : subtasks)
    count += std::ranges::count(subtask.cases, verdict, &CaseMark::verdict);
  return count;
}

Marking mark(Executor* program, const Exam& exam) { return Marker(program).run(exam); }

}  // namespace cirno
