// Diagnosis and shrinking put their questions to a Tester: a program, or a model of one.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "judge/trial.h"

namespace cirno {

// Whether every question was answered, and why not.
enum class Completion : std::uint8_t { Complete, OutOfRuns, OutOfTime };

class Tester {
 public:
  // May be called from several threads.
  using StopAt = std::function<bool(const Game&, const Trial&)>;

  virtual ~Tester() = default;

  // Tries the games in order, up to and including the first that `stop` accepts. It returns fewer
  // once its budget is spent.
  virtual std::vector<Trial> test(std::span<const Game> games, const StopAt& stop) = 0;
  virtual Completion completion() const { return Completion::Complete; }

  std::vector<Trial> test_all(std::span<const Game> games);
  std::optional<Trial> test_one(const Game& game);
};

// Runs are what is rationed, so that a seed gives one report on any machine and under any load.
struct Budget {
  // A run that meets the time limit takes about a thousand times as long as another.
  static constexpr std::size_t kRunsPerTimeout = 100;
  static constexpr std::size_t kRunsPerFullMemory = 20;

  std::size_t runs;
  Executor::Duration backstop;  // for a program so slow that nobody would wait
};

class ProgramTester final : public Tester {
 public:
  ProgramTester(Executor& program, const JudgeLimits& limits, const Budget& budget)
      : program_(program), limits_(limits), left_(budget) {}

  std::vector<Trial> test(std::span<const Game> games, const StopAt& stop) override;
  Completion completion() const override { return completion_; }

 private:
  Executor& program_;
  JudgeLimits limits_;
  Budget left_;
  Completion completion_ = Completion::Complete;
};

}  // namespace cirno
