// This header says how one program does on an exam.
#pragma once

#include <optional>

#include "judge/exam.h"

namespace cirno {

struct CaseMark {
  std::string input;
  std::optional<Verdict> verdict;  // empty if it was not run
  double share = 0;  // of its points, where a checker calls a wrong answer partly right
};

struct SubtaskMark {
  int id;
  double points;
  double score = 0;
  std::vector<CaseMark> cases{};
  std::optional<int> blocked_by{};  // a subtask that it needs, and that was lost

  bool passed() const { return verdict() == Verdict::AC; }
  // Returns that of its first case that fails.
  Verdict verdict() const;
};

struct Marks {
  Verdict verdict = Verdict::AC;  // of the first case that fails
  std::vector<SubtaskMark> subtasks{};
  bool is_near_time_limit = false;  // so that another run may give other marks

  double score() const;
  std::size_t cases_with(std::optional<Verdict> verdict) const;
};

struct Marking {
  Marks marks;
  std::optional<Failure> smallest_failure{};
  JudgeLimits its_limits{};
};

struct MarkingRules {
  Rates rates{};
  // A student's marks list every case, and a timeout on a busy machine gets a second chance.
  // Otherwise a subtask that is scored by the minimum ends at its first failure.
  bool is_for_the_record = true;
};

// `program` is null if it did not compile.
Marking mark(Executor* program, const Comparer& comparer, const Exam& exam,
             const MarkingRules& rules = {});

}  // namespace cirno
