#pragma once

#include <functional>
#include <memory>

#include "judge/compiler.h"
#include "judge/tester.h"

namespace cirno::test {

// It runs in this process, on a clock of its own.
class ScriptedProgram : public Executor {
 public:
  using Behaviour = std::function<RunResult(const Task&)>;

  explicit ScriptedProgram(Behaviour behaviour, Duration each_run = Duration(1))
      : behaviour_(std::move(behaviour)), each_run_(each_run) {}

  BatchResult run(const Batch& batch) override {
    BatchResult result;
    while (result.finished < batch.size && result.time_taken + each_run_ <= batch.time_allowed) {
      const Task task = batch.task(result.finished++);
      result.time_taken += each_run_;
      now += each_run_;
      ++runs;
      const bool stops = task.finish(behaviour_(task));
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
  explicit FakeCompiler(ScriptedProgram* program) : program(program) {}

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

  ScriptedProgram* program;
  ScriptedProgram* sanitized = nullptr;
  ProgramFacts facts{.file = "my.cpp"};

 private:
  struct Loan : Executor {
    explicit Loan(ScriptedProgram& program) : program(program) {}
    BatchResult run(const Batch& batch) override { return program.run(batch); }
    void pause(Duration time) override { program.pause(time); }
    ScriptedProgram& program;
  };
  static std::unique_ptr<Executor> lent(ScriptedProgram* program) {
    return program == nullptr ? nullptr : std::make_unique<Loan>(*program);
  }
};

}  // namespace cirno::test
