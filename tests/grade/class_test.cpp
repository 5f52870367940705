#include <gmock/gmock.h>

#include "base/lines.h"
#include "grade/class_data.h"
#include "grade/class_text.h"
#include "grade/terms.h"
#include "p7506/diagnose/misreadings.h"
#include "p7506/explain/game_terms.h"
#include "p7506/rules/rule_names.h"
#include "report/json_points.h"
#include "support/fake_program.h"
#include "support/paths.h"

namespace cirno::test {
namespace {

Student graded_as(const std::string& name, const Exam& exam, const RuleVariant& variant) {
  FakeProgram program([&](const Game& game) { return played(game, variant); });
  FakeCompiler compiler(&program);
  Student student{name, {name + ".cpp"}};
  grade_student(student, GameProblem(), compiler, exam, {.seed = 1, .locates = false});
  return student;
}

TEST(Class, HasScoresBySubtaskAndTheCommonestMistakeFirst) {
  RuleVariant no_second_card;
  no_second_card.second_card_missing = true;
  GradedClass graded{.exam = GameProblem().exam(1), .seed = 1};
  graded.students = {graded_as("Ann", graded.exam, truncating_division()),
                     graded_as("琪露诺", graded.exam, no_second_card),
                     graded_as("Cat", graded.exam, no_second_card),
                     graded_as("Dee", graded.exam, {})};
  const std::string text = class_text(graded, Language::English);
  EXPECT_THAT(text, testing::HasSubstr("琪露诺      45  30   0  15   0  "));
  EXPECT_THAT(text, testing::HasSubstr("Dee        100  30  15  15  40  40/40  AC\n"));
  EXPECT_THAT(text, testing::HasSubstr("first:\n  2  second-card-missing: 琪露诺, Cat\n"));
  EXPECT_THAT(text, testing::HasSubstr("  1  division-truncates: Ann\n"));
}

TEST(Points, ThatAreShownWholeHaveNoDecimalPointInJson) {
  EXPECT_EQ(json_points(99.99999999999999).dump(), "100");
  EXPECT_EQ(json_points(100).dump(), "100");
  EXPECT_EQ(json_points(99.999).dump(), "99.99");
}

TEST(Class, EachLabelHasAShortNameInTheTableAndTheCsv) {
  GradedClass graded{.exam = exam_of_files({"a.in"}), .terms = game_terms()};
  std::ranges::move(general_terms(), std::back_inserter(graded.terms));
  for (const Misreading& misreading : misreadings()) {
    EXPECT_NE(find_term(graded.terms, misreading.id), nullptr) << misreading.id;
    EXPECT_NE(find_term(graded.terms, formatted("[{}]", id(misreading.clause))), nullptr);
  }
  // The manual lists every hint.
  const std::string manual = read_file(source_path("docs/stress.md"));
  const std::size_t start = manual.find("| hint id |");
  for (const std::string_view row :
       whole_lines(std::string_view(manual).substr(start, manual.find("\n\n", start) - start))) {
    const std::string_view cell = row.substr(0, row.find('|', 1));
    for (std::size_t open = cell.find('`'), close = 0; open != cell.npos;
         open = cell.find('`', close + 1)) {
      close = cell.find('`', open + 1);
      EXPECT_NE(find_term(graded.terms, cell.substr(open + 1, close - open - 1)), nullptr) << row;
    }
  }
  graded.students = {
      {.name = "Ann", .marks = Marks{.subtasks = {{1, 100}}}, .faults = {{"p-kept", {}}}}};
  EXPECT_THAT(class_text(graded, Language::Chinese),
              testing::HasSubstr("  p-kept（p 没有清零）\n"));
  EXPECT_THAT(class_csv(graded, Language::English),
              testing::EndsWith(",p-kept,,p-kept (p not reset)\r\n"));
}

TEST(Class, AMeaningIsOneStudentsOnlyWhereTheOthersDiffer) {
  const auto fault = [](const char* label, const char* meaning) {
    return FaultLabel{label, tr("{}", "{}", meaning), Verdict::RE};
  };
  GradedClass graded{.exam = exam_of_files({"a.in"})};
  graded.students = {{.name = "Ann", .faults = {fault("same", "Alike."), fault("RE", "Code 1.")}},
                     {.name = "Bob", .faults = {fault("same", "Alike."), fault("RE", "Code 2.")}}};
  EXPECT_THAT(class_text(graded, Language::English),
              testing::EndsWith("  2  same: Ann, Bob\n       Alike.\n"
                                "  2  RE: Ann, Bob\n       For Ann: Code 1.\n"));
}

TEST(Class, FractionsAreCutToHundredthsAndWholeScoresStayWhole) {
  GradedClass graded{.exam = {{{1, 12.5}, {2, 87.5}}}};
  graded.students = {
      {.name = "Ann", .marks = Marks{.subtasks = {{1, 12.5, 12.5}, {2, 87.5, 87.5}}}},
      {.name = "Bob", .marks = Marks{.subtasks = {{1, 12.5, .29}, {2, 87.5, 2.999}}}}};
  EXPECT_THAT(class_csv(graded, Language::English),
              AllOf(testing::HasSubstr("\nAnn,100,AC,12.5,87.5,"),
                    testing::HasSubstr("\nBob,3.28,AC,0.29,2.99,")));
  EXPECT_THAT(class_json(graded),
              AllOf(testing::HasSubstr(R"("points":100,)"), testing::HasSubstr(R"("score":100,)"),
                    testing::HasSubstr(R"("score":12.5})")));
}

TEST(Class, NamesStayTextInASpreadsheetAndOnATerminal) {
  GradedClass graded{.exam = exam_of_files({"a.in"})};
  for (const char* name : {"=1+1", " @x", "＝2", "-3", "a,\"b\"", "张三", "x\n\x1b[2J"})
    graded.students.push_back({name});
  const std::string csv = class_csv(graded, Language::Chinese);
  EXPECT_THAT(csv, testing::StartsWith("\xEF\xBB\xBF学生,得分,"));
  for (const char* cell : {"'=1+1", "' @x", "'＝2", "'-3", R"("a,""b""")", "张三"})
    EXPECT_THAT(csv, testing::HasSubstr(formatted("\r\n{},,", cell)));
  EXPECT_EQ(std::count(csv.begin(), csv.end(), '\n'), 8);
  EXPECT_THAT(csv + class_text(graded, Language::English),
              testing::Not(testing::HasSubstr("\x1b")));
}

TEST(Class, ANameThatLooksLikeAValueIsPinnedAsTextAndNoOtherIs) {
  const auto row_of = [](const std::string& name) {
    const std::string csv =
        class_csv({.exam = exam_of_files({"a.in"}), .students = {{name}}}, Language::English);
    return csv.substr(csv.find('\n') + 1);
  };
  for (const std::string name : {"007",
                                 "3-12",
                                 "1E5",
                                 "1e-5",
                                 "TRUE",
                                 "false",
                                 "20230101123456789",
                                 "202301011234",
                                 "1.10",
                                 "1,000",
                                 "(5)",
                                 "50%",
                                 "$5",
                                 "￥5",
                                 "12:30",
                                 "3 PM",
                                 "Mar-1",
                                 "june2",
                                 "3月12日",
                                 "００７",
                                 " 7",
                                 "1/2",
                                 "#N/A",
                                 "2024-03-12T08:00"})
    EXPECT_EQ(row_of(name), formatted(R"("=""{}""",,,,,,,,)", name) + "\r\n");
  for (const std::string name : {"May", "e5", "a1", "1a", "42", "0", "20230101", "07张三",
                                 "3班12号", "JS-0012", "2023_01", "Mark1", "Trueman", "小月"})
    EXPECT_EQ(row_of(name), name + ",,,,,,,,\r\n");
  EXPECT_EQ(row_of(R"(1"&2&"3)"), R"("1""&2&""3",,,,,,,,)"
                                  "\r\n");
}

}  // namespace
}  // namespace cirno::test
