#include <gmock/gmock.h>

#include "judge/tester.h"
#include "support/scripted_program.h"

namespace cirno::test {
namespace {

using std::chrono::seconds;

const Comparer kLines;

std::vector<Case> cases(std::size_t count) { return {count, Case{"1 2", "3"}}; }
RunResult right(const Executor::Task&) { return {.output = "3"}; }

TEST(Tester, StopsAtItsRunsAndSaysSo) {
  ScriptedProgram program(right);
  Tester tester(program, kLines, {}, {5, seconds(1)});
  EXPECT_EQ(tester.test(cases(5)).size(), 5U);
  EXPECT_EQ(tester.completion(), Completion::Complete);
  EXPECT_FALSE(tester.test_one(cases(1)[0]));
  EXPECT_EQ(tester.completion(), Completion::OutOfRuns);
  EXPECT_EQ(program.runs, 5U);
}

TEST(Tester, StopsAtItsBackstopAndSaysSo) {
  ScriptedProgram program(right, seconds(1));
  Tester tester(program, kLines, {}, {100, seconds(3)});
  EXPECT_EQ(tester.test(cases(2)).size(), 2U);
  EXPECT_EQ(tester.test(cases(2)).size(), 1U);
  EXPECT_EQ(tester.completion(), Completion::OutOfTime);
}

TEST(Tester, ChargesMoreForATimeout) {
  ScriptedProgram program(
      [](const Executor::Task&) { return RunResult{.ending = RunEnding::CpuLimit}; });
  Tester tester(program, kLines, {}, {2 * Budget::kRunsPerTimeout, seconds(1)});
  EXPECT_EQ(tester.test(cases(50)).size(), 2U);
  EXPECT_EQ(tester.completion(), Completion::OutOfRuns);
}

TEST(Tester, AStopIsNoShortfall) {
  ScriptedProgram program(right);
  Tester tester(program, kLines, {});
  EXPECT_EQ(tester.test(cases(5), [](const Trial&) { return true; }).size(), 1U);
  EXPECT_EQ(tester.completion(), Completion::Complete);
}

TEST(Executor, ARunThatNeverHappenedIsNoSuccess) {
  struct Idle : Executor {
    BatchResult run(const Batch& /*batch*/) override { return {}; }
    void pause(Duration /*time*/) override {}
  };
  EXPECT_THROW(Idle().run_once(), Error);
  EXPECT_EQ(ScriptedProgram(right).run_once().output, "3");
}

}  // namespace
}  // namespace cirno::test
