// The whole loop runs on a problem that is not P7506, in this process.
#include <gmock/gmock.h>

#include "grade/student.h"
#include "report/fix_report.h"
#include "report/json_report.h"
#include "report/text_report.h"
#include "stress/stress.h"
#include "sum_problem.h"

namespace cirno::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string kShortSum = replaced(kRightSum, "i<n;", "i<n-1;");

TEST(SecondProblem, ARightProgramPassesAndIsScored) {
  SumCompiler compiler{std::string(kRightSum)};
  const Report report = stress_test(SumProblem(), compiler, {.tests = 70});
  EXPECT_EQ(report.verdict(), Verdict::AC);
  EXPECT_THAT(text_report(report, {}),
              AllOf(HasSubstr("no failure in 70 cases"), HasSubstr("two sums: 100 of 100")));
}

TEST(SecondProblem, AFaultIsShrunkScoredAndLocatedWithNoWordOfCards) {
  SumCompiler compiler(kShortSum);
  const Report report = stress_test(SumProblem(), compiler, {});
  ASSERT_EQ(report.faults.size(), 1U);
  EXPECT_EQ(numbers_in(report.faults[0].failure.test.input).size(), 1U);
  EXPECT_EQ(report.marks.value().score(), 40);
  EXPECT_EQ(report.faults[0].location.leads.at(0).where.number, 4U);
  EXPECT_THAT(text_report(report, {}) + json_report(report),
              AllOf(HasSubstr("changing this line mends the case"), Not(HasSubstr("game")),
                    Not(HasSubstr("card"))));
}

TEST(SecondProblem, AStudentIsGraded) {
  const SumProblem problem;
  SumCompiler compiler(kShortSum);
  Student student{"Ann"};
  grade_student(student, problem, compiler, problem.exam(0), {});
  EXPECT_EQ(student.marks.value().score(), 40);
  EXPECT_THAT(student.faults.at(0).source_lines, testing::Contains(4));
}

TEST(Search, StopsAtItsAllowanceAndSaysSo) {
  SumCompiler compiler(replaced(kRightSum, "sum +=", "sum -="));
  const Location location =
      stress_test(SumProblem(), compiler, {.edit_allowance = {20, 0, std::chrono::hours(1)}})
          .faults.at(0)
          .location;
  EXPECT_EQ(location.edits_tried, 20U);
  EXPECT_TRUE(location.mends.empty());
  EXPECT_EQ(location.shortfall.value().id, "edit-limit");
}

TEST(Search, StopsWhenItsTimeIsUp) {
  SumCompiler compiler(kShortSum);
  const Location location =
      stress_test(SumProblem(), compiler,
                  {.edit_allowance = {1'000, 0, std::chrono::milliseconds(40)}})
          .faults.at(0)
          .location;
  EXPECT_EQ(location.shortfall.value().id, "time-limit");
}

TEST(Fixer, MendsTheSourceAndNamesTheEdit) {
  SumCompiler compiler(kShortSum);
  const FixReport report = fix(SumProblem(), compiler, {});
  EXPECT_EQ(report.outcome, FixReport::Outcome::Fixed);
  EXPECT_EQ(patched(kShortSum, report.patch), kRightSum);
  EXPECT_EQ(name_of(report.mended.at(0).edit).id, "removal");
  EXPECT_THAT(fix_text(report, {}), HasSubstr("Line 4 (less code) mends WA"));
}

TEST(Fixer, KeepsToTheCallersAllowance) {
  SumCompiler compiler(kShortSum);
  StressOptions options;
  options.edit_allowance.first_board = 1;
  EXPECT_EQ(fix(SumProblem(), compiler, options).outcome, FixReport::Outcome::Fixed);
  options.edit_allowance.edits = 0;
  EXPECT_EQ(fix(SumProblem(), compiler, options).outcome, FixReport::Outcome::NotFound);
}

TEST(Fixer, TakesBackAnEditThatOnlyTheDraftPassesWith) {
  SumCompiler compiler(kShortSum + "// so that no copy is the right source\n");
  const FixReport report = fix(SumProblem(), compiler, {});
  EXPECT_EQ(report.outcome, FixReport::Outcome::NotFound);
  EXPECT_TRUE(report.patch.empty());
}

TEST(Fixer, LeavesARightSourceAlone) {
  SumCompiler compiler{std::string(kRightSum)};
  EXPECT_EQ(fix(SumProblem(), compiler, {}).outcome, FixReport::Outcome::RightAsItIs);
}

}  // namespace
}  // namespace cirno::test
