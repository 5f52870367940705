#include "judge/marks.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/ranges.h"
#include "judge/tester.h"

namespace cirno {
namespace {

// A busy machine can push a run over the limit. A program that always loops pays for so many.
constexpr int kSecondChances = 4;
constexpr double kNearLimit = 0.7;

double score_of(const ExamSubtask& subtask, const SubtaskMark& mark) {
  if (mark.passed()) return subtask.points;
  double passed = 0;
  double sum = 0;
  double best = 0;
  double least = 1;
  for (std::size_t i = 0; i < subtask.cases.size(); ++i) {
    const double share = mark.cases[i].verdict == Verdict::AC ? 1 : mark.cases[i].share;
    passed += share;
    sum += share * subtask.cases[i].points;
    best = std::max(best, share * subtask.cases[i].points);
    least = std::min(least, share);
  }
  if (subtask.rule == ScoredBy::Share)
    return std::floor(
        as_shown(subtask.points * passed / static_cast<double>(subtask.cases.size())));
  return subtask.rule == ScoredBy::Sum   ? sum
         : subtask.rule == ScoredBy::Max ? best
                                         : least * subtask.points;
}

// A subtask that is blocked blocks the later ones that need it, though its own cases pass.
void add_scores(const Exam& exam, std::vector<SubtaskMark>& marks) {
  std::set<int> lost;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    if (exam.subtasks[i].can_block && !marks[i].passed()) lost.insert(marks[i].id);
  }
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const std::vector<int>& needs = exam.subtasks[i].needs;
    const auto need = std::find_first_of(needs.begin(), needs.end(), lost.begin(), lost.end());
    if (need == needs.end()) {
      marks[i].score = score_of(exam.subtasks[i], marks[i]);
    } else {
      marks[i].blocked_by = *need;
      lost.insert(marks[i].id);
    }
  }
}

class Marker {
 public:
  Marker(Executor* program, const Comparer& comparer, const MarkingRules& rules)
      : program_(program), comparer_(comparer), rules_(rules) {}

  Marking run(const Exam& exam) {
    for (const ExamSubtask& subtask : exam.subtasks) {
      SubtaskMark mark{subtask.id, subtask.points};
      for (const ExamCase& test : subtask.cases)
        mark.cases.push_back(
            {test.input, program_ == nullptr ? std::optional(Verdict::CE) : std::nullopt});
      if (program_ != nullptr) run_subtask(subtask, mark.cases);
      if (result_.marks.verdict == Verdict::AC) result_.marks.verdict = mark.verdict();
      result_.marks.subtasks.push_back(std::move(mark));
    }
    if (program_ != nullptr) add_scores(exam, result_.marks.subtasks);
    return std::move(result_);
  }

 private:
  void run_subtask(const ExamSubtask& subtask, std::vector<CaseMark>& marks) {
    const std::span<const ExamCase> cases = subtask.cases;
    bool runs_again = false;
    for (std::size_t next = 0; next < cases.size();) {
      auto [passed, failure] = run_to_failure(cases.subspan(next));
      result_.marks.is_near_time_limit |= runs_again && passed > 0;
      runs_again &= passed == 0;
      for (; passed > 0; --passed) marks[next++].verdict = Verdict::AC;
      if (!failure) continue;
      if (failure->trial.opinion.is_void) throw CannotJudge(failure->trial.opinion.remark);
      const Verdict verdict = failure->trial.verdict;
      const double share = marks[next].share = failure->trial.opinion.share;
      runs_again = !runs_again && verdict == Verdict::TLE && rules_.is_for_the_record &&
                   second_chances_-- > 0;
      if (runs_again) continue;
      marks[next++].verdict = verdict;
      std::optional<Failure>& smallest = result_.smallest_failure;
      if (subtask.is_promised &&
          (!smallest || failure->test.input.size() < smallest->test.input.size())) {
        smallest = std::move(failure);
        result_.its_limits = rules_.rates.applied_to(cases[next - 1].limits);
      }
      // More timeouts would only cost time.
      if (subtask.rule == ScoredBy::Min && share == 0 &&
          (verdict == Verdict::TLE || !rules_.is_for_the_record))
        return;
    }
  }

  // Runs the first cases that have the same limits. Returns how many passed before the failure.
  std::pair<std::size_t, std::optional<Failure>> run_to_failure(std::span<const ExamCase> cases) {
    const JudgeLimits limits = rules_.rates.applied_to(cases.front().limits);
    const auto differs = [&](const ExamCase& test) { return test.limits != cases.front().limits; };
    const std::size_t size = std::find_if(cases.begin(), cases.end(), differs) - cases.begin();
    std::vector<std::optional<Failure>> failures(size);
    std::vector<std::chrono::microseconds> times(size);
    const auto take = [&](std::size_t number, Case test, Trial trial) {
      times[number] = trial.run.cpu_time;
      if (trial.verdict != Verdict::AC) failures[number] = {std::move(test), std::move(trial)};
      return failures[number].has_value();
    };
    const std::size_t done =
        Tester(*program_, comparer_, limits)
            .run({size, [&](std::size_t number) { return cases[number].load(); }, take});
    const std::size_t passed = failures[done - 1] ? done - 1 : done;
    for (std::size_t number = 0; number < passed; ++number)
      result_.marks.is_near_time_limit |= times[number] > kNearLimit * limits.cpu_time;
    return {passed, std::move(failures[done - 1])};
  }

  Executor* program_;
  const Comparer& comparer_;
  MarkingRules rules_;
  int second_chances_ = kSecondChances;
  Marking result_;
};

}  // namespace

Verdict SubtaskMark::verdict() const {
  for (const CaseMark& test : cases) {
    if (test.verdict.value_or(Verdict::AC) != Verdict::AC) return *test.verdict;
  }
  return Verdict::AC;
}

double Marks::score() const {
  double total = 0;
  for (const SubtaskMark& subtask : subtasks) total += subtask.score;
  return as_shown(total);
}

std::size_t Marks::cases_with(std::optional<Verdict> verdict) const {
  std::size_t count = 0;
  for (const SubtaskMark& subtask : subtasks)
    count += count_if(subtask.cases, [&](const CaseMark& test) { return test.verdict == verdict; });
  return count;
}

Marking mark(Executor* program, const Comparer& comparer, const Exam& exam,
             const MarkingRules& rules) {
  return Marker(program, comparer, rules).run(exam);
}

}  // namespace cirno
