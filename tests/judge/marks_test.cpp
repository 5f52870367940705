#include "judge/marks.h"

#include <gmock/gmock.h>
#include "support/scripted_program.h"

namespace cirno::test {
namespace {

// Each subtask has 60 points, and three cases that are worth 10, 20 and 30.
Exam exam_scored_by(std::initializer_list<ScoredBy> rules) {
  Exam exam;
  for (const ScoredBy rule : rules) {
    ExamSubtask subtask{static_cast<int>(exam.subtasks.size()) + 1, 60, rule};
    for (const double points : {10, 20, 30})
      subtask.cases.push_back({.input = "in", .points = points, .load = [] {
                                 return Case{"1 2", "3"};
                               }});
    exam.subtasks.push_back(subtask);
  }
  return exam;
}

// One letter a run: passes, wrong, times out.
Marks marks_of(const Exam& exam, std::string_view runs) {
  ScriptedProgram program([&](const Executor::Task&) {
    const char run = runs.at(0);
    runs.remove_prefix(1);
    return run == 'p' ? RunResult{.output = "3"}
                      : RunResult{run == 't' ? RunEnding::CpuLimit : RunEnding::Exited};
  });
  Marks marks = mark(&program, {}, exam).marks;
  EXPECT_EQ(runs, "");
  return marks;
}

TEST(Marking, FollowsTheRuleOfEachSubtask) {
  const Marks marks =
      marks_of(exam_scored_by({ScoredBy::Min, ScoredBy::Sum, ScoredBy::Max}), "pwppwpwwp");
  EXPECT_THAT(marks.subtasks, testing::ElementsAre(testing::Field(&SubtaskMark::score, 0),
                                                   testing::Field(&SubtaskMark::score, 40),
                                                   testing::Field(&SubtaskMark::score, 30)));
  EXPECT_EQ(marks.verdict, Verdict::WA);
  EXPECT_EQ(marks.cases_with(Verdict::AC), 5U);
}

TEST(Marking, ASubtaskGivesNothingWithoutThoseThatItNeeds) {
  Exam exam = exam_scored_by({ScoredBy::Min, ScoredBy::Min});
  exam.subtasks[1].needs = {1};
  EXPECT_EQ(marks_of(exam, "pwpppp").score(), 0);
  EXPECT_EQ(marks_of(exam, "pppppp").score(), 120);
}

TEST(Marking, ABlockedSubtaskBlocksThoseThatNeedIt) {
  Exam exam = exam_scored_by({ScoredBy::Min, ScoredBy::Min, ScoredBy::Min});
  exam.subtasks[1].needs = {1};
  exam.subtasks[2].needs = {2};
  const Marks marks = marks_of(exam, "wpppppppp");
  EXPECT_EQ(marks.score(), 0);
  EXPECT_EQ(marks.subtasks[2].blocked_by, 2);
  exam.subtasks[0].can_block = false;
  EXPECT_EQ(marks_of(exam, "wpppppppp").score(), 120);
}

TEST(Marking, ASubtaskMayNeedALaterOneOrOneThatIsNotThere) {
  Exam exam = exam_scored_by({ScoredBy::Min, ScoredBy::Sum});
  exam.subtasks[0].needs = {2};
  exam.subtasks[1].needs = {0};
  EXPECT_EQ(marks_of(exam, "pppwpp").score(), 50);
}

TEST(Marking, WithNoConfigTheShareIsRoundedDown) {
  Exam exam = exam_scored_by({ScoredBy::Share});
  exam.subtasks[0].points = 100;
  EXPECT_EQ(marks_of(exam, "pwp").score(), 66);
}

TEST(Marking, ASubtaskWithNoCaseIsFreeOnlyToAProgramThatCompiles) {
  Exam exam = exam_scored_by({ScoredBy::Min});
  exam.subtasks.push_back({2, 40});
  EXPECT_EQ(marks_of(exam, "www").score(), 40);
  EXPECT_EQ(mark(nullptr, {}, exam).marks.score(), 0);
}

TEST(Marking, ALanguagesRateStretchesTheTimeLimit) {
  ScriptedProgram program([](const Executor::Task&) {
    RunResult run{.output = "3"};
    run.cpu_time = std::chrono::milliseconds(900);
    return run;
  });
  const Exam exam = exam_scored_by({ScoredBy::Min});
  EXPECT_TRUE(mark(&program, {}, exam).marks.is_near_time_limit);
  EXPECT_FALSE(mark(&program, {}, exam, {{.time = 3}}).marks.is_near_time_limit);
}

TEST(Marking, OneTimeoutOnABusyMachineCostsNoPointsAndIsNoted) {
  const Marks marks = marks_of(exam_scored_by({ScoredBy::Min}), "ptpp");
  EXPECT_EQ(marks.score(), 60);
  EXPECT_TRUE(marks.is_near_time_limit);
}

TEST(Marking, ALostSubtaskIsNotWaitedOutButEveryCaseThatCountsIs) {
  const Marks marks = marks_of(exam_scored_by({ScoredBy::Min, ScoredBy::Sum}), "ttttpp");
  EXPECT_EQ(marks.cases_with(std::nullopt), 2U);
  EXPECT_EQ(marks.score(), 50);
}

}  // namespace
}  // namespace cirno::test
