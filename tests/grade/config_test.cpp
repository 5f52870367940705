#include <gmock/gmock.h>

#include "formats/judge_layout.h"
#include "generate/suite.h"
#include "grade/exam_config.h"
#include "grade/yaml.h"
#include "text/strings.h"

namespace cirno::test {
namespace {

using testing::HasSubstr;

// Such as "1:30 min a.in*1 b.in*1; ".
std::string outline_of(const Exam& exam, bool with_weights = true) {
  std::string text;
  for (const ExamSubtask& subtask : exam.subtasks) {
    text += formatted("{}:{} {}", subtask.id, subtask.points,
                      std::array{"min", "sum", "max"}[index(subtask.rule)]);
    for (const ExamCase& test : subtask.cases)
      text += " " + test.input + (with_weights ? formatted("*{}", test.weight) : "");
    for (const int need : subtask.needs) text += formatted(" needs {}", need);
    text += "; ";
  }
  return text;
}

Exam of_yaml(const std::string& text) {
  return exam_of_yaml({"config.yml", text}, {"a.in", "b.in", "c.in"});
}

std::string refusal_of(const std::function<void()>& read) {
  try {
    read();
  } catch (const Error& error) {
    return error.message().en;
  }
  return "no refusal";
}

TEST(Yaml, ReadsTheWaysInWhichPeopleWriteAConfig) {
  const std::string expected =
      R"({"time":"1s","list":[{"in":"a b.in","if":["1","2"]},{"in":"#c"}],"none":null})";
  for (const char* text :
       {"time: 1s\nlist:\n  - in: a b.in\n    if:\n      - 1\n      - 2\n  - in: '#c'\nnone:\n",
        "---\r\n# 说明\r\ntime: 1s  # it's short\r\n\r\nlist:\r\n- in: \"a b.in\"\r\n  if: "
        "[1,2]\r\n-\r\n  in: \"#c\"\r\nnone: ~",
        "  'time':   1s\r  list: [{in: a b.in, if: [ 1, 2 ]}, {in: '#c'}]\r  none: null\r"})
    EXPECT_EQ(read_yaml(text, "f").dump(), expected) << text;
}

TEST(Yaml, SaysWhereAndWhyItCannotRead) {
  const auto refusal = [](const std::string& text) {
    return refusal_of([&] { read_yaml(text, "f"); });
  };
  EXPECT_THAT(refusal("a:\n\tb: 1"), HasSubstr("f:2:1: YAML is indented with spaces"));
  EXPECT_THAT(refusal("a:\n  b：1\n  c: 2"), HasSubstr("f:2:3: expected 'key: value'"));
  EXPECT_THAT(refusal("a:\n    b: 1\n  c: 2"), HasSubstr("f:3:3: this line is indented"));
  EXPECT_THAT(refusal("a: 1\na: 2"), HasSubstr("f:2:1: 'a' is given twice"));
  EXPECT_THAT(refusal("a: b: 1"), HasSubstr("a line of its own"));
  EXPECT_THAT(refusal("a: &x 1"), HasSubstr("no anchor"));
  EXPECT_THAT(refusal("a: " + std::string(9999, '[') + std::string(9999, ']')),
              HasSubstr("too deeply"));
}

TEST(Config, EachLayoutOfTheSuiteIsReadBackAsTheSuite) {
  const Suite suite = make_suite(1);
  std::vector<std::string> inputs;
  for (const TestCase& test : suite.cases) inputs.push_back(test.stem + ".in");
  const auto config = [&](JudgeSite judge) {
    return ConfigFile{"f", layout_for(judge, suite.cases).configs.back().text};
  };
  const std::string expected = outline_of(exam_of_suite(1), false);
  EXPECT_EQ(outline_of(exam_of_yaml(config(JudgeSite::Luogu), inputs), false), expected);
  EXPECT_EQ(outline_of(exam_of_yaml(config(JudgeSite::Hydro), inputs), false), expected);
  EXPECT_EQ(replaced(outline_of(exam_of_lemon(config(JudgeSite::Lemon), {}), false), "card/", ""),
            expected);
}

TEST(Config, LuogusScoresAreAddedUpIfTheyMakeAHundred) {
  const Exam exam = of_yaml(
      "a.in: {score: 20, timeLimit: 2000, memoryLimit: 131072}\nb.in: {score: 20}\nc.in: {score: "
      "60, subtaskId: 1}");
  EXPECT_EQ(outline_of(exam), "0:40 sum a.in*20 b.in*20; 1:60 sum c.in*60; ");
  EXPECT_EQ(exam.subtasks[0].cases[0].limits.cpu_time.count(), 2000);
  EXPECT_EQ(exam.subtasks[0].cases[0].limits.memory_mib, 128U);
  EXPECT_EQ(outline_of(of_yaml("a.in: {subtaskId: 1}")),
            "0:66 sum b.in*33 c.in*33; 1:34 sum a.in*34; ");
}

TEST(Config, ABonusSubtaskLeavesLuogusSumAlone) {
  EXPECT_EQ(
      of_yaml("a.in: {score: 50}\nb.in: {score: 50}\nc.in: {score: 10, subtaskId: 1}").points(),
      110);
}

TEST(Config, HydrosDefaultsAreKept) {
  const Exam exam = of_yaml(
      "time: 1.5s\nmemory: 1G\nsubtasks:\n- score: 10\n  cases: [{input: a.in}]\n"
      "- type: sum\n  if: [1]\n  time: 200ms\n  cases: [{input: b.in, score: 20}, {input: c.in}]");
  EXPECT_EQ(outline_of(exam), "1:10 min a.in*10; 2:90 sum b.in*20 c.in*70 needs 1; ");
  EXPECT_EQ(exam.widest_limits().cpu_time.count(), 1500);
  EXPECT_EQ(exam.widest_limits().memory_mib, 1024U);
  EXPECT_EQ(outline_of(of_yaml("time: 2s")), "1:100 sum a.in*33 b.in*33 c.in*34; ");
}

TEST(Config, AFaultIsNamedWithItsEntry) {
  const auto refusal = [](const std::string& text) { return refusal_of([&] { of_yaml(text); }); };
  EXPECT_EQ(refusal("d.in: {score: 1}"), "config.yml: d.in: there is no such file");
  EXPECT_THAT(refusal("a.in: {score: 1}"), HasSubstr("b.in: it has no score"));
  EXPECT_THAT(refusal("a.in: {score: ten}"), HasSubstr("a.in: score: 'ten' is no number"));
  EXPECT_THAT(refusal("subtasks: [{cases: []}]"), HasSubstr("needs a case"));
  EXPECT_THAT(refusal("subtasks: [{if: [2]}]"),
              HasSubstr("subtasks #1: if #1: there is no earlier"));
  EXPECT_THAT(refusal("time: 1s\nsubtask: [{score: 100}]"),
              HasSubstr("subtask: expected 'subtasks'"));
  EXPECT_THAT(refusal("subtasks: [{score: 9, type: max, cases: [{input: a.in, score: 3}]}]"),
              HasSubstr("only under 'type: sum'"));
  EXPECT_THAT(refusal("subtasks: 3"), HasSubstr("should be a list"));
}

TEST(Config, ALemonContestOfSeveralTasksNeedsTheTasksName) {
  const ConfigFile contest{
      "c.cdf", R"({"tasks":[{"sourceFileName":"tree"},{"sourceFileName":"card","testCases":[
      {"fullScore":40,"inputFiles":["card\\1.in"]},
      {"fullScore":60,"inputFiles":["card/2.in","1_lemon_SUbtaskDEPENDENCE_fLAg"]}]}]})"};
  EXPECT_EQ(outline_of(exam_of_lemon(contest, "card"), false),
            "1:40 min card/1.in; 2:60 min card/2.in needs 1; ");
  EXPECT_THAT(refusal_of([&] { exam_of_lemon(contest, {}); }),
              HasSubstr("--task which of these is the problem: tree, card"));
  EXPECT_THAT(refusal_of([&] { exam_of_lemon({"c.cdf", "\x20\x11"}, {}); }), HasSubstr("not JSON"));
}

}  // namespace
}  // namespace cirno::test
