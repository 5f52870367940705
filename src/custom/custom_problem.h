#pragma once

#include <optional>

#include "custom/answers.h"
#include "custom/generator.h"
#include "judge/compiler.h"
#include "stress/problem.h"

namespace cirno {

// This is all that the user has given of her problem. Any helper may be missing.
struct CustomSetup {
  Helper trusted{};
  Helper sanitized_trusted{};  // it is built only when a failure calls for it
  ProgramFacts trusted_source{};
  Generator generator{};
  Helper validator{};
  Helper checker{};
  std::optional<double> eps{};

  std::string data{};               // the folder of her tests
  Exam exam{};                      // on those
  std::vector<CaseSource> tests{};  // the same cases, the smallest first
};

// This is any problem, as far as the user's own programs and tests define it.
class CustomProblem final : public Problem {
 public:
  explicit CustomProblem(CustomSetup setup, const JudgeLimits& limits);

  Result compare(const Case& test, const RunResult& run) const override;
  ProblemFacts facts() const override;
  std::unique_ptr<Series> series(std::uint64_t seed) const override;
  Exam exam(std::uint64_t /*seed*/) const override { return setup_.exam; }
  Vocabulary vocabulary() const override;
  Fault describe(Failure failure) const override;
  void examine(Session& session) const override;

 private:
  void shrink(Session& session, Fault& fault) const;
  std::optional<Hint> objection_to_trusted(const Case& test) const;

  CustomSetup setup_;
  Answerer answerer_;
};

}  // namespace cirno
