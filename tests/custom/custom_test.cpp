// The user's own problem, with helpers that run in this process.
#include <gmock/gmock.h>

#include <numeric>
#include <sstream>

#include "base/strings.h"
#include "custom/comparers.h"
#include "custom/custom_problem.h"
#include "judge/compare.h"
#include "report/text_report.h"
#include "stress/stress.h"
#include "support/scripted_program.h"

namespace cirno::test {
namespace {

using Task = Executor::Task;
using List = std::vector<std::uint64_t>;
using testing::HasSubstr;
using testing::Not;

List list_in(const std::string& text) {
  std::istringstream words(text);
  return {std::istream_iterator<std::uint64_t>(words), {}};
}

// It prints a count and so many numbers below 100, as a generator on a tape does.
RunResult generate_list(const Task& task, std::size_t fewest, std::size_t choices) {
  const List tape = Tape{std::stoull(task.arguments.back()), list_in(task.input)}
                        .spelled_out(fewest + choices + 1)
                        .start;
  const std::size_t count = fewest + tape[0] % choices;
  RunResult run{.output = std::to_string(count), .errors = formatted("\1draws {}\n", count + 1)};
  for (std::size_t i = 1; i <= count; ++i) run.output += formatted(" {}", tape[i] % 100);
  return run;
}

RunResult largest(const Task& task) {
  const List list = list_in(task.input);
  return {.output = std::to_string(*std::max_element(list.begin() + 1, list.end()))};
}

// It is wrong only where 99 is followed by 98, which no short list is likely to have.
RunResult rarely_wrong(const Task& task) {
  return contains(task.input, " 99 98") ? RunResult{.output = "98"} : largest(task);
}

struct OwnProblem : testing::Test {
  Report run(const ScriptedProgram::Behaviour& behaviour) {
    CustomSetup setup{.trusted = {"brute", &trusted}, .generator = {{"gen", &generator}}};
    if (validator) setup.validator = {"valid", &*validator};
    ScriptedProgram program(behaviour);
    FakeCompiler compiler(&program);
    return stress_test(CustomProblem(setup, {}), compiler, {.seed = 1, .locates = false});
  }

  std::string text(const ScriptedProgram::Behaviour& behaviour) {
    return replaced(text_report(run(behaviour), {}), "\n", " ");
  }

  ScriptedProgram generator{[](const Task& task) { return generate_list(task, 1, 300); }};
  ScriptedProgram trusted{largest};
  std::optional<ScriptedProgram> validator;
};

TEST_F(OwnProblem, ARareFaultIsShrunkToItsTwoNumbersAndTheOriginalIsKept) {
  const Fault fault = run(rarely_wrong).faults.at(0);
  EXPECT_EQ(fault.failure.test.input, "2 99 98");
  EXPECT_GT(items_in(fault.account.original_input.value()), 20U);
}

TEST_F(OwnProblem, ShrinkingDoesNotSlideToAnotherKindOfFailure) {
  const Fault fault = run([](const Task& task) {
                        return items_in(task.input) > 40 ? RunResult{.ending = RunEnding::Crashed}
                                                         : RunResult{.output = "wrong"};
                      }).faults.at(0);
  EXPECT_EQ(fault.verdict(), Verdict::RE);
  EXPECT_EQ(items_in(fault.failure.test.input), 41U);
}

TEST_F(OwnProblem, AShrunkInputKeepsToTheValidator) {
  validator.emplace(
      [](const Task& task) { return RunResult{.exit_code = list_in(task.input)[0] >= 5 ? 0 : 1}; });
  EXPECT_EQ(items_in(run(rarely_wrong).faults.at(0).failure.test.input), 6U);
  EXPECT_THAT(text(rarely_wrong), Not(HasSubstr("as valid as")));
}

TEST_F(OwnProblem, AFixedSizeIsSaidToStopIt) {
  generator = ScriptedProgram([](const Task& task) { return generate_list(task, 200, 1); });
  EXPECT_THAT(text(rarely_wrong), HasSubstr("gen made no input with fewer items"));
}

TEST_F(OwnProblem, WithoutATapeTheSmallestOfManySeedsIsTaken) {
  generator = ScriptedProgram(
      [](const Task& task) { return RunResult{.output = generate_list(task, 1, 300).output}; });
  EXPECT_THAT(text([](const Task&) { return RunResult{.output = "wrong"}; }),
              AllOf(HasSubstr("shrunk to 2 items"), HasSubstr("smallest of many seeds")));
}

TEST_F(OwnProblem, AGeneratorThatRepeatsItselfIsWarnedOf) {
  EXPECT_THAT(text(largest),
              AllOf(HasSubstr("different inputs, of 2 to 301 items"), Not(HasSubstr("Warning"))));
  generator = ScriptedProgram([](const Task&) { return RunResult{.output = "1 5"}; });
  EXPECT_THAT(text(largest), HasSubstr("keeps giving the same input"));
}

TEST_F(OwnProblem, AFewFailuresOfAHelperAreSkippedAndManyAreAnError) {
  const auto slow_past = [](std::size_t items) {
    return ScriptedProgram([=](const Task& task) {
      return items_in(task.input) > items ? RunResult{.ending = RunEnding::CpuLimit}
                                          : largest(task);
    });
  };
  trusted = slow_past(270);
  const Report report = run(largest);
  EXPECT_EQ(report.verdict(), Verdict::AC);
  EXPECT_EQ(report.tests, 1000U);
  EXPECT_GT(report.series.skipped, 50U);
  EXPECT_THAT(text_report(report, {}), HasSubstr("brute ran too long"));
  trusted = slow_past(60);
  EXPECT_THAT([&] { run(largest); },
              testing::ThrowsMessage<Error>(HasSubstr("brute ran too long")));
}

TEST(Eps, IsAbsoluteOrRelativeAndOnlyForNumbers) {
  const auto line = [](const char* expected, const char* output) {
    return compare_within(1e-3, {"", expected}, output).wrong_line;
  };
  EXPECT_EQ(line("yes 0.5\n1000000\n", "yes\t0.501 +1.0009e6"), 0U);
  EXPECT_EQ(line("0\n", "-0.000"), 0U);
  EXPECT_EQ(line("1\n0.5\n", "1 0.5011"), 2U);
  EXPECT_EQ(line("yes\n", "YES"), 1U);
  for (const char* output : {"nan", "inf", "1x", "", "1 1"})
    EXPECT_NE(line("1\n", output), 0U) << output;
}

TEST(Eps, ShowsHerOwnWordsHoweverSheBreaksHerLines) {
  const Case test{"", "0.125\n12\n"};
  const part::Difference difference =
      difference_within(1e-3, test, {Verdict::WA, {.output = "0.1250 13.0\n"}, 2});
  EXPECT_EQ(difference.expected, "12");
  EXPECT_EQ(difference.actual, "... 13.0");
}

TEST(Checker, FollowsTheExitCodesOfTestlib) {
  const auto judged_by = [](int code, const char* words) {
    ScriptedProgram checker([=](const Task& task) {
      EXPECT_EQ(task.files.at(task.arguments.at(1)), "hers");
      return RunResult{.exit_code = code, .errors = words};
    });
    return ask_checker({"chk", &checker}, {"in", "right"}, "hers");
  };
  EXPECT_EQ(judged_by(0, "ok").wrong_line, 0U);
  EXPECT_THAT(judged_by(1, "wrong answer too long").opinion.remark.en, HasSubstr("too long"));
  EXPECT_FALSE(judged_by(2, "").opinion.is_void);
  EXPECT_EQ(judged_by(7, "points 0.25 some").opinion.share, 0.25);
  EXPECT_EQ(judged_by(7, "points 1").wrong_line, 0U);
  EXPECT_TRUE(judged_by(7, "points 40").opinion.is_void);
  EXPECT_TRUE(judged_by(3, "FAIL").opinion.is_void);
}

TEST(Helper, ATaskThatNeverRanIsNoSuccess) {
  struct StopsEarly : ScriptedProgram {
    using ScriptedProgram::ScriptedProgram;
    BatchResult run(const Batch& batch) override { return ScriptedProgram::run({1, batch.task}); }
  } program(largest);
  const Helper helper{"brute", &program};
  EXPECT_EQ(helper.run_on({"1 7"}, std::chrono::seconds(1)).front().output, "7");
  EXPECT_THROW(helper.run_on({"1 7", "1 8"}, std::chrono::seconds(1)), Error);
}

TEST(Difference, ALongLineIsCutAroundItAndPointedAt) {
  std::string row;
  for (int number = 0; number < 5000; ++number) row += formatted("{} ", number);
  part::Difference difference = difference_at(1, 1, row, replaced(row, " 4321 ", " 4391 "));
  difference.has_pointer = true;
  Sheet sheet;
  sheet.add(difference);
  const std::string text = terminal_text(sheet, {});
  const std::size_t column = text.find("4391") + 2 - text.find("    yours");
  EXPECT_THAT(text, AllOf(HasSubstr("... 4318 4319 4320 4321"),
                          testing::EndsWith("\n" + std::string(column, ' ') + "^\n")));
}

}  // namespace
}  // namespace cirno::test
