#include "judge/exam.h"

#include <algorithm>
#include <cmath>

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

std::string points_text(double points) { return formatted("{}", as_shown(points)); }

Exam exam_of_files(const std::vector<std::string>& inputs) {
  ExamSubtask all{.points = kFullScore, .rule = ScoredBy::Share};
  for (const std::string& input : inputs) all.cases.push_back({input});
  return {{std::move(all)}};
}

}  // namespace cirno
