#pragma once

#include "p7506/rules/promises.h"
#include "stress/problem.h"

namespace cirno {

// This is P7506 as the loop sees it. Its games keep to the promise of one subtask.
class GameProblem : public Problem {
 public:
  explicit GameProblem(const Subtask& subtask = kWholeProblem) : subtask_(subtask) {}

  ProblemFacts facts() const override;
  std::unique_ptr<Series> series(std::uint64_t seed) const override;
  Exam exam(std::uint64_t seed) const override;
  Vocabulary vocabulary() const override;
  Fault describe(Failure failure) const override;
  void examine(Session& session) const override;

 private:
  Subtask subtask_;
};

}  // namespace cirno
