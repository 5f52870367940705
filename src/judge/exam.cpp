#include "judge/exam.h"

#include <algorithm>
#include <cmath>

#include "p7506/generate/suite.h"

namespace cirno {

double as_shown(double points) {
  constexpr double kRoundingError = 1e-6;
  return std::floor(points * 100 + kRoundingError) / 100;
}

JudgeLimits Rates::applied_to(JudgeLimits limits) const {
  limits.cpu_time = std::chrono::ceil<std::chrono::milliseconds>(limits.cpu_time * time);
  limits.memory_mib = std::lround(std::ceil(static_cast<double>(limits.memory_mib) * memory));
  return limits;
}

std::size_t Exam::cases() const {
  std::size_t count = 0;
  for (const ExamSubtask& subtask : subtasks) count += subtask.cases.size();
  return count;
}

double Exam::points() const {
  double total = 0;
  for (const ExamSubtask& subtask : subtasks) total += subtask.points;
  return as_shown(total);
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
    exam.subtasks.push_back({subtask.number, static_cast<double>(subtask.points)});
  for (TestCase& test : make_suite(seed).cases) {
    exam.subtasks[test.subtask->number - 1].cases.push_back(
        {.input = test.stem + ".in", .game = std::make_shared<Game>(std::move(test.game))});
  }
  return exam;
}

Exam exam_of_files(const std::vector<std::string>& inputs) {
  ExamSubtask all{.points = kFullScore, .rule = ScoredBy::Share};
  for (const std::string& input : inputs) all.cases.push_back({input});
  return {{std::move(all)}};
}

}  // namespace cirno
