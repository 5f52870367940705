#include <gmock/gmock.h>

#include "judge/tester.h"
#include "support/fake_program.h"

namespace cirno::test {
namespace {

using std::chrono::seconds;

std::vector<Game> games(std::size_t count) { return {count, parse(kGame)}; }
RunResult right(const Game& game) { return played(game); }

TEST(ProgramTester, StopsAtItsRunsAndSaysSo) {
  FakeProgram program(right);
  ProgramTester tester(program, {}, {5, seconds(1)});
  EXPECT_EQ(tester.test_all(games(5)).size(), 5U);
  EXPECT_EQ(tester.completion(), Completion::Complete);
  EXPECT_FALSE(tester.test_one(parse(kGame)));
  EXPECT_EQ(tester.completion(), Completion::OutOfRuns);
  EXPECT_EQ(program.runs, 5U);
}

TEST(ProgramTester, StopsAtItsBackstopAndSaysSo) {
  FakeProgram program(right, seconds(1));
  ProgramTester tester(program, {}, {100, seconds(3)});
  EXPECT_EQ(tester.test_all(games(2)).size(), 2U);
  EXPECT_EQ(tester.test_all(games(2)).size(), 1U);
  EXPECT_EQ(tester.completion(), Completion::OutOfTime);
}

TEST(ProgramTester, ChargesMoreForATimeout) {
  FakeProgram program([](const Game&) { return RunResult{.ending = RunEnding::CpuLimit}; });
  ProgramTester tester(program, {}, {2 * Budget::kRunsPerTimeout, seconds(1)});
  EXPECT_EQ(tester.test_all(games(50)).size(), 2U);
  EXPECT_EQ(tester.completion(), Completion::OutOfRuns);
}

TEST(ProgramTester, AStopIsNoShortfall) {
  FakeProgram program(right);
  ProgramTester tester(program, {}, kAmple);
  EXPECT_EQ(tester.test(games(5), [](const Game&, const Trial&) { return true; }).size(), 1U);
  EXPECT_EQ(tester.completion(), Completion::Complete);
}

}  // namespace
}  // namespace cirno::test
