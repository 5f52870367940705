#include "grade/exam.h"

#include <algorithm>

#include "generate/suite.h"

namespace cirno {

std::size_t Exam::cases() const {
  std::size_t count = 0;
  for (const ExamSubtask& subtask : subtasks) count += subtask.cases.size();
  return count;
}

int Exam::points() const {
  int total = 0;
  for (const ExamSubtask& subtask : subtasks) total += subtask.points;
  return total;
}

JudgeLimits Exam::widest_limits() const {
  JudgeLimits widest{.cpu_time = {}, .memory_mib = 0};
  for (const ExamSubtask& subtask : subtasks) {
    for (const ExamCase& test : subtask.cases) {
      widest.cpu_time = std::max(widest.cpu_time, test.limits.cpu_time);
      widest.memory_mib = std::max(widest.memory_mib, test.limits.memory_mib);
    }
  }
  return widest;
}

Exam exam_of_suite(std::uint64_t seed) {
  Exam exam;
  for (const Subtask& subtask : kSubtasks)
    exam.subtasks.push_back({subtask.number, subtask.points});
  for (TestCase& test : make_suite(seed).cases) {
    exam.subtasks[test.subtask->number - 1].cases.push_back(
        {.input = test.stem + ".in", .game = std::make_shared<Game>(std::move(test.game))});
  }
  return exam;
}

Exam exam_of_files(const std::vector<std::string>& inputs) {
  ExamSubtask all{.points = kFullScore, .rule = ScoredBy::Sum};
  for (const std::string& input : inputs) all.cases.push_back({input});
  return {{std::move(all)}};
}

}  // namespace cirno
