// Programs that run in this process, on a clock of their own.
#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "judge/compiler.h"
#include "judge/tester.h"
#include "p7506/diagnose/prediction.h"
#include "support/games.h"

namespace cirno::test {

inline constexpr Budget kAmple{100'000, std::chrono::hours(1)};

inline RunResult played(const Game& game, const RuleVariant& variant = {}) {
  return {.output = predicted_log(game, variant)};
}

inline RuleVariant truncating_division() {
  RuleVariant variant;
  for (const Phase phase : kAllPhases) variant.in(phase).division_truncates = true;
  return variant;
}

class FakeProgram : public Executor {
 public:
  using Behaviour = std::function<RunResult(const Game&)>;

  explicit FakeProgram(Behaviour behaviour, Duration each_run = Duration(1))
      : behaviour_(std::move(behaviour)), each_run_(each_run) {}

  BatchResult run(const Batch& batch) override {
    BatchResult result;
    while (result.finished < batch.size && result.time_taken + each_run_ <= batch.time_allowed) {
      const Task task = batch.task(result.finished++);
      result.time_taken += each_run_;
      now += each_run_;
      ++runs;
      const bool stops = task.finish(behaviour_(parse(task.input)));
      if (batch.progress) batch.progress(result.finished);
      if (stops) break;
    }
    return result;
  }

  void pause(Duration time) override { now += time; }

  std::size_t runs = 0;
  Duration now{};

 private:
  Behaviour behaviour_;
  Duration each_run_;
};

// Hands out programs that the test keeps, and can look at afterwards.
struct FakeCompiler : Compiler {
  explicit FakeCompiler(FakeProgram* program) : program(program) {}

  Build build() override { return {lent(program), facts}; }
  std::unique_ptr<Executor> build_with_sanitizers() override { return lent(sanitized); }
  std::unique_ptr<Executor> build_forgiving() override { return nullptr; }
  DraftBuild build_draft(std::string_view /*source*/, std::string_view /*helper*/) override {
    return {};
  }
  std::unique_ptr<Compiler> for_source(std::string /*bytes*/,
                                       bool /*needs_sanitizers*/) const override {
    return nullptr;
  }

  FakeProgram* program;
  FakeProgram* sanitized = nullptr;
  ProgramFacts facts{.file = "my.cpp"};

 private:
  struct Loan : Executor {
    explicit Loan(FakeProgram& program) : program(program) {}
    BatchResult run(const Batch& batch) override { return program.run(batch); }
    void pause(Duration time) override { program.pause(time); }
    FakeProgram& program;
  };
  static std::unique_ptr<Executor> lent(FakeProgram* program) {
    return program == nullptr ? nullptr : std::make_unique<Loan>(*program);
  }
};

}  // namespace cirno::test
