// A tester runs a program on batches of cases, judges each run, and keeps to a budget.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "judge/trial.h"

namespace cirno {

// A completion says whether every question was answered, and why not.
enum class Completion : std::uint8_t { Complete, OutOfRuns, OutOfTime };

// A budget counts runs, so that a seed gives one report on any machine and under any load.
struct Budget {
  // A run that meets the time limit takes about a thousand times as long as another.
  static constexpr std::size_t kRunsPerTimeout = 100;
  static constexpr std::size_t kRunsPerFullMemory = 20;

  std::size_t runs = kNone;
  // The backstop is for a program so slow that nobody would wait.
  Executor::Duration backstop = Executor::Duration::max();
};

class Tester {
 public:
  // All but `progress` may be called from several threads. `take` returns true to skip the later
  // cases; it may still see some of them, which then do not count.
  struct Batch {
    std::size_t size = 0;
    std::function<Case(std::size_t number)> make;
    std::function<bool(std::size_t number, Case, Trial)> take;
    std::function<std::string(std::size_t number)> environment{};
    std::function<void(std::size_t done)> progress{};
  };

  Tester(Executor& program, const Comparer& comparer, const JudgeLimits& limits,
         const Budget& budget = {})
      : program_(program), comparer_(comparer), limits_(limits), left_(budget) {}

  // Returns how many cases count. They are fewer than asked for once the budget is spent.
  std::size_t run(const Batch& batch);

  struct Found {
    std::size_t count = 0;  // of the cases that were tried
    std::optional<Failure> failure{};
  };
  // Tries the cases in order until `is_wanted` accepts one, and keeps only that one.
  Found find(std::span<const CaseSource> cases,
             const std::function<bool(const Case&, const Trial&)>& is_wanted,
             const std::function<void(std::size_t done)>& progress = {});

  // Tries the cases in order, up to and including the first whose trial `stop` accepts.
  std::vector<Trial> test(std::span<const Case> cases,
                          const std::function<bool(const Trial&)>& stop = {});
  std::optional<Trial> test_one(const Case& test);

  Completion completion() const { return completion_; }
  const Budget& left() const { return left_; }

 private:
  Executor& program_;
  const Comparer& comparer_;
  JudgeLimits limits_;
  Budget left_;
  Completion completion_ = Completion::Complete;
};

}  // namespace cirno
