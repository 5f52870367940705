// How one program does on an exam.
#pragma once

#include <optional>

#include "grade/exam.h"

namespace cirno {

struct CaseMark {
  std::string input;
  std::optional<Verdict> verdict;  // empty if it was not run
};

struct SubtaskMark {
  int id;
  int points;
  int score = 0;
  std::vector<CaseMark> cases{};

  bool passed() const;
};

struct Marks {
  Verdict verdict = Verdict::AC;  // of the first case that fails
  std::vector<SubtaskMark> subtasks{};
  bool is_near_time_limit = false;  // so that another run may give other marks

  int score() const;
  std::size_t cases_with(std::optional<Verdict> verdict) const;
};

struct Marking {
  Marks marks;
  std::optional<Failure> smallest_failure{};
};

// `program` is null if it did not compile.
Marking mark(Executor* program, const Exam& exam);

}  // namespace cirno
