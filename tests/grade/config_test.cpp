#include <gmock/gmock.h>

#include "base/strings.h"
#include "grade/exam_config.h"
#include "p7506/formats/judge_layout.h"
#include "p7506/generate/suite.h"
#include "p7506/problem/game_problem.h"

namespace cirno::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// Such as "1:30 sum a.in*10 b.in*20; ".
std::string outline_of(const Exam& exam) {
  std::string text;
  for (const ExamSubtask& subtask : exam.subtasks) {
    text += formatted("{}:{} {}", subtask.id, subtask.points,
                      std::array{"min", "sum", "max"}.at(index(subtask.rule)));
    for (const ExamCase& test : subtask.cases)
      text +=
          " " + test.input + (subtask.rule != ScoredBy::Min ? formatted("*{}", test.points) : "");
    for (const int need : subtask.needs) text += formatted(" needs {}", need);
    text += "; ";
  }
  return text;
}

class Config : public testing::Test {
 protected:
  void has_files(const std::vector<std::string>& files) {
    data = {{}, files};
    std::ranges::copy_if(files, back_inserter(data.inputs),
                         [](const std::string& file) { return file.ends_with(".in"); });
  }

  Exam exam(const std::string& text, const std::optional<std::string>& task = {}) {
    warnings.clear();
    const auto warn = [&](const Message& message) { warnings.push_back(message.en); };
    return contains(text, "\"tasks\"") ? exam_of_lemon({"f", text}, task, warn)
                                       : exam_of_yaml({"f", text}, data, warn);
  }

  // Or the refusal.
  std::string outline(const std::string& text, const std::optional<std::string>& task = {}) {
    try {
      return outline_of(exam(text, task));
    } catch (const Error& error) {
      return error.message().en;
    }
  }

  JudgeLimits limits(const std::string& text) { return exam(text).subtasks[0].cases[0].limits; }

  DataFiles data{{"a.in", "b.in", "c.in"}, {"a.in", "b.in", "c.in"}};
  std::vector<std::string> warnings;
};

using LuoguConfig = Config;
using HydroConfig = Config;
using LemonConfig = Config;

TEST_F(Config, EachLayoutOfTheSuiteIsReadBackAsTheSuiteWithNoWarning) {
  const Suite suite = make_suite(1);
  data = {};
  for (const TestCase& test : suite.cases) data.inputs.push_back(test.stem + ".in");
  const std::string expected = outline_of(GameProblem().exam(1));
  for (const JudgeSite judge : {JudgeSite::Luogu, JudgeSite::Hydro, JudgeSite::Lemon}) {
    EXPECT_EQ(replaced(outline(layout_for(judge, suite.cases).configs.back().text), "card/", ""),
              expected);
    EXPECT_THAT(warnings, IsEmpty());
  }
}

TEST_F(Config, AFaultIsNamedWithItsLineAndItsEntry) {
  EXPECT_EQ(outline("a.in:\nd.in: {score: 1}"), "f:2: d.in: there is no such case");
  EXPECT_THAT(outline("a.in:\n  score: ten"), HasSubstr("f:2: a.in: score: 'ten' is no number"));
  EXPECT_THAT(outline("time: 1"), HasSubstr("from 10 to 3600000 ms"));
  EXPECT_THAT(outline("time:1s"), HasSubstr("ASCII colon and a space"));
  EXPECT_THAT(outline("subtask: [{score: 100}]"), HasSubstr("subtask: expected 'subtasks'"));
  EXPECT_THAT(outline("subtasks: 3"), HasSubstr("should be a list"));
  EXPECT_THAT(outline("cases: [{input: /dev/null}]"), HasSubstr("an empty input"));
  has_files({});
  EXPECT_EQ(outline("time: 1s"), "f: it gives no case");
}

TEST_F(Config, AnUnknownKeyIsToldOnceAndAHarmlessOneNever) {
  exam("a.in: {scroe: 1, isPretest: true}\nb.in: {scroe: 1}");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("f:1: a.in: scroe: Cirno does not use")));
  exam("type: default\ndetail: none\nuser_extra_files: []\nusual: &u {score: 5}\nlangs: [cc]");
  EXPECT_THAT(warnings, IsEmpty());
  exam("type: interactive\nchecker_type: syzoj\nscore: 10\nmulti_pass: 2");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("'type'"), HasSubstr("'checker_type'"),
                                    HasSubstr("'score'"), HasSubstr("'multi_pass'")));
}

TEST_F(LuoguConfig, ScoresAreAddedUpIfTheyMakeAHundred) {
  EXPECT_EQ(outline("a.in: {score: 20}\nb.in: {score: 20}\nc.in: {score: 60, subtaskId: 1}"),
            "0:40 sum a.in*20 b.in*20; 1:60 sum c.in*60; ");
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(outline("a.in: {subtaskId: 1}"), "0:67 sum b.in*33 c.in*34; 1:33 sum a.in*33; ");
  EXPECT_EQ(exam("a.in: {score: 50}\nb.in: {score: 50}\nc.in: {score: 10, subtaskId: 1}").points(),
            110);
}

TEST_F(LuoguConfig, ACaseGoesByItsInputOrItsOutput) {
  for (const std::string key : {"a.in", "a.out", "a.ans"}) {
    const JudgeLimits read = limits(key + ": {timeLimit: 2000, memoryLimit: 131072}");
    EXPECT_EQ(read.cpu_time.count(), 2000);
    EXPECT_EQ(read.memory_mib, 128U);
  }
}

TEST_F(LuoguConfig, CasesWithNoScoreShareTheRestAndThatIsSaid) {
  EXPECT_EQ(outline("a.in: {timeLimit: 900}\nb.in: {score: 45, subtaskId: 1}"),
            "0:55 sum a.in*27 c.in*28; 1:45 sum b.in*45; ");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("a.in: it has no score")));
  EXPECT_EQ(exam("b.in: {score: 150}").points(), 150);
}

TEST_F(LuoguConfig, AForgottenSubtaskIdIsNamedAndLeavesTheOthersRuleAlone) {
  has_files({"a.in", "b.in", "c.in", "d.in"});
  EXPECT_EQ(outline("a.in: {score: 30}\nb.in: {score: 30, subtaskId: 1}\n"
                    "c.in: &two {score: 70, subtaskId: 2}\nd.in: *two"),
            "0:30 min a.in; 1:30 min b.in; 2:70 min c.in d.in; ");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("f:1: a.in: it has no subtaskId"),
                                    HasSubstr("add up to 130, not 100")));
}

TEST_F(HydroConfig, MissingScoresAreSharedAndTheLastGetTheRemainder) {
  EXPECT_EQ(outline("subtasks:\n- score: 10\n  cases: [{input: a.in}]\n"
                    "- type: sum\n  if: [1]\n  cases: [{input: b.in, score: 20}, {input: c.in}]"),
            "1:10 min a.in; 2:90 sum b.in*20 c.in*70 needs 1; ");
  EXPECT_EQ(outline("time: 2s"), "1:100 sum a.in*33 b.in*33 c.in*34; ");
  EXPECT_EQ(outline("subtasks: [{score: 12.5, cases: [{input: a.in}]},"
                    " {score: 87.5, type: sum, cases: [{input: b.in}, {input: c.in}]}]"),
            "1:12.5 min a.in; 2:87 sum b.in*43 c.in*44; ");
  EXPECT_THAT(warnings, testing::Contains(HasSubstr("subtask 2 is worth 87 and not 87.5")));
}

TEST_F(HydroConfig, ACasesOwnScoreCountsUnderEachRule) {
  const auto under = [&](const char* type) {
    return outline(
        formatted("subtasks: [{{type: {}, cases: [{{input: a.in, score: 30}},"
                  " {{input: b.in, score: 40}}]}}]",
                  type));
  };
  EXPECT_EQ(under("min"), "1:30 min a.in b.in; ");
  EXPECT_EQ(under("max"), "1:40 max a.in*30 b.in*40; ");
  EXPECT_EQ(under("sum"), "1:70 sum a.in*30 b.in*40; ");
}

TEST_F(HydroConfig, CasesComeBeforeSubtasks) {
  EXPECT_EQ(outline("subtasks: [{cases: [{input: a.in}]}]\ncases: [{input: data/b.in, output: x}]"),
            "1:100 sum b.in*100; ");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("f:1: subtasks: it is left out")));
}

TEST_F(HydroConfig, SubtasksAreSortedByIdBeforeTheyShare) {
  EXPECT_EQ(outline("subtasks: [{id: 7, if: [2], cases: [{input: a.in}]},"
                    " {id: 2, cases: [{input: b.in}]}, {id: 3, cases: [{input: c.in}]}]"),
            "2:33 min b.in; 3:33 min c.in; 7:34 min a.in needs 2; ");
}

TEST_F(HydroConfig, ANeedThatDoesNothingIsSaid) {
  const Exam read = exam(
      "subtasks: [{score: 0, cases: [{input: a.in, output: x}]},"
      " {score: 100, if: [0, 1], cases: [{input: b.in, output: x}]}]");
  EXPECT_FALSE(read.subtasks[0].can_block);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("no subtask has the id 0"),
                                    HasSubstr("does not run subtask 1")));
}

TEST_F(HydroConfig, DevNullIsNoAnswer) {
  EXPECT_EQ(exam("cases: [{input: a.in, output: /dev/null}]").subtasks[0].cases[0].output, "");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("Hydro expects an empty output")));
}

TEST_F(HydroConfig, TheFilesNamesMakeSubtasks) {
  has_files({"t1-10.in", "t1-10.out", "t1-2.in", "t1-2.ans", "t2_1.in", "t2_1.out", "t3-1.in"});
  EXPECT_EQ(outline(""), "1:50 min t1-2.in t1-10.in; 2:50 min t2_1.in; ");
  EXPECT_EQ(outline("subtasks: [{id: 2, score: 70, if: [1]}, {id: 1, type: sum, cases: []}]"),
            "1:30 sum t1-2.in*15 t1-10.in*15; 2:70 min t2_1.in needs 1; ");
  for (const auto& [input, output] : {std::pair{"input1.txt", "output1.txt"},
                                      {"t.in1", "t.ou1"},
                                      {"t_1.IN", "t_1.ANS"},
                                      {"t1.in.txt", "t1.out.txt"},
                                      {"1-最大.in", "1-最大.out"},
                                      {"input/t.in1", "output/t.out1"}}) {
    has_files({input, output, "notes1.txt"});
    EXPECT_EQ(outline(""), formatted("1:100 sum {}*100; ", input));
    EXPECT_EQ(exam("").subtasks[0].cases[0].output, output);
  }
}

TEST_F(HydroConfig, TimeAndMemoryHaveManySpellings) {
  for (const std::string time : {"1500", "1500ms", "1500m", "1.5S", "'1.5'", "1500000us", "1.5"}) {
    EXPECT_EQ(limits("time: " + time).cpu_time.count(), 1500) << time;
    EXPECT_EQ(warnings.size(), time == "1.5" ? 1U : 0U) << time;
  }
  for (const std::string memory : {"512", "512m", "512MB", "0.5g", "523265k"})
    EXPECT_EQ(limits("memory: " + memory).memory_mib, 512U) << memory;
  EXPECT_EQ(limits("time: 3s\ncases: [{input: a.in, time: 0}]").cpu_time.count(), 3000);
}

TEST_F(HydroConfig, RatesGoByLanguage) {
  const Exam read =
      exam("time_limit_rate: {py.py3: 3, java: 2, cc.cc98: 2}\nmemory_limit_rate: {py: 1.5}");
  const JudgeLimits python = read.rates[index(ProgramKind::Python)].applied_to({});
  EXPECT_EQ(python.cpu_time.count(), 3000);
  EXPECT_EQ(python.memory_mib, 384U);
  EXPECT_EQ(read.rates[index(ProgramKind::Cpp)].time, 1);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("'cc.cc98'")));
}

TEST_F(LemonConfig, AContestOfSeveralTasksNeedsTheTasksName) {
  const std::string contest =
      R"({"tasks":[{"sourceFileName":"tree"},{"sourceFileName":"card","testCases":[
      {"fullScore":40,"inputFiles":["card\\1.in"]},
      {"fullScore":60,"inputFiles":["card/2.in","1_lemon_SUbtaskDEPENDENCE_fLAg"]}]}]})";
  EXPECT_EQ(outline(contest, "card"), "1:40 min card/1.in; 2:60 min card/2.in needs 1; ");
  EXPECT_THAT(outline(contest), HasSubstr("--task which of these is the problem: tree, card"));
  EXPECT_THAT(outline("\x11\"tasks\""), HasSubstr("not JSON"));
}

TEST_F(LemonConfig, WhatCirnoCannotDoLikewiseIsSaid) {
  exam(R"({"tasks":[{"sourceFileName":"card","comparisonMode":4,"standardInputCheck":false,
      "inputFileName":"card.in","outputFileName":"card.ans","testCases":[
      {"fullScore":40,"inputFiles":["1.in"]},{"fullScore":60,"inputFiles":[]}]}]})");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("'comparisonMode'"), HasSubstr("'outputFileName'"),
                                    HasSubstr("subtask 2 has no case, and gives 0 points"),
                                    HasSubstr("add up to 40")));
}

}  // namespace
}  // namespace cirno::test
