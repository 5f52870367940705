#include "judge/marks.h"

#include <algorithm>
#include <cmath>
#include <set>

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
  for (std::size_t i = 0; i < subtask.cases.size(); ++i) {
    if (mark.cases[i].verdict != Verdict::AC) continue;
    ++passed;
    sum += subtask.cases[i].points;
    best = std::max(best, subtask.cases[i].points);
  }
  if (subtask.rule == ScoredBy::Share)
    return std::floor(subtask.points * passed / static_cast<double>(subtask.cases.size()));
  return subtask.rule == ScoredBy::Sum ? sum : subtask.rule == ScoredBy::Max ? best : 0;
}

// A subtask that is blocked blocks the later ones that need it, though its own cases pass.
void add_scores(const Exam& exam, std::vector<SubtaskMark>& marks) {
  std::set<int> lost;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    if (exam.subtasks[i].can_block && !marks[i].passed()) lost.insert(marks[i].id);
  }
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const std::vector<int>& needs = exam.subtasks[i].needs;
    const auto need = std::ranges::find_first_of(needs, lost);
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
  Marker(Executor* program, const Rates& rates) : program_(program), rates_(rates) {}

  Marking run(const Exam& exam) {
    for (const ExamSubtask& subtask : exam.subtasks) {
      SubtaskMark mark{subtask.id, subtask.points};
      bool is_given_up = false;
      for (const ExamCase& test : subtask.cases) {
        mark.cases.push_back({test.input, is_given_up ? std::nullopt : std::optional(judge(test))});
        // More timeouts would only cost time.
        is_given_up |= subtask.rule == ScoredBy::Min && mark.cases.back().verdict == Verdict::TLE;
      }
      result_.marks.subtasks.push_back(std::move(mark));
    }
    if (program_ != nullptr) add_scores(exam, result_.marks.subtasks);
    return std::move(result_);
  }

 private:
  Trial try_once(const ExamCase& test) const {
    return ProgramTester(*program_, rates_.applied_to(test.limits), {1, Executor::Duration::max()})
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
          runs_again || trial.run.cpu_time > kNearLimit * rates_.applied_to(test.limits).cpu_time;
      return verdict;
    }
    if (marks.verdict == Verdict::AC) marks.verdict = verdict;
    std::optional<Failure>& smallest = result_.smallest_failure;
    if (!smallest || test.game->deal.deck.size() < smallest->game.deal.deck.size())
      smallest = {*test.game, std::move(trial)};
    return verdict;
  }

  Executor* program_;
  Rates rates_;
  int second_chances_ = kSecondChances;
  Marking result_;
};

}  // namespace

bool SubtaskMark::passed() const {
  return std::ranges::all_of(cases,
                             [](const CaseMark& test) { return test.verdict == Verdict::AC; });
}

double Marks::score() const {
  double total = 0;
  for (const SubtaskMark& subtask : subtasks) total += subtask.score;
  return as_shown(total);
}

std::size_t Marks::cases_with(std::optional<Verdict> verdict) const {
  std::size_t count = 0;
  for (const SubtaskMark& subtask : subtasks)
    count += std::ranges::count(subtask.cases, verdict, &CaseMark::verdict);
  return count;
}

Marking mark(Executor* program, const Exam& exam, const Rates& rates) {
  return Marker(program, rates).run(exam);
}

}  // namespace cirno
