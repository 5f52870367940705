#include "homework_fixture.h"

namespace cirno::test {
namespace {

using testing::HasSubstr;
using testing::Not;

using Homework = HomeworkTest;

TEST_F(Homework, AZipIsTakenAsItArrivesAndEachFileIsAccountedFor) {
  // 张三, 谢伟 and 王乗 in GBK. The second is also UTF-8, and the third ends in a backslash.
  write(
      "class.zip",
      zip_of(
          {{"week 3/\xD5\xC5\xC8\xFD.c", right},
           {"week 3/\xD0\xBB\xCE\xB0.zip",
            zip_of({{"P7506/main.c", half_right}, {"P7506/a.exe", "MZ"}})},
           {"week 3\\\xCD\xF5\x81\x5C.c", right},
           {"week 3/ann-P7506.c.txt", right},
           {"week 3/U2_P1_R65a_S2@33.5.cc.cc14o2", half_right},
           {"week 3/U2_P1_R65b_S1@100.cc.cc14o2", right},
           {"week 3/U3_P1_R65c.pas", "begin end."},
           {"week 3/dev/未命名1.cpp", "\r\n"},
           {"week 3/dev/main.cpp",
            "#include <iostream>\n/* pause */\nint main(int argc, char** argv) {\n\treturn 0;\n}"},
           {"week 3/dev/work.c", right},
           {"week 3/broken.zip", "PK"},
           {"week 3/sly.zip", zip_of({{"../../out.c", right}})},
           {"week 3/notes.docx", ""},
           {"__MACOSX/week 3/._x.c", ""}}));
  const Reply reply = on_twice({"class.zip", "--json"});
  EXPECT_EQ(outcomes(reply), (Json{{"张三", 100},
                                   {"谢伟", 50},
                                   {"王乗", 100},
                                   {"ann-P7506", 100},
                                   {"U2", 100},
                                   {"U3", "no-source"},
                                   {"dev", 100},
                                   {"broken", "bad-zip"},
                                   {"sly", "bad-zip"}}));
  Json reasons;
  const Json all = Json::parse(reply.out);
  for (const Json& file : all.at("skipped"))
    reasons[replaced(file.at("file").get<std::string>(), "class.zip/week 3/", "")] =
        file.at("reason");
  EXPECT_EQ(reasons, (Json{{"谢伟.zip/P7506/a.exe", "no-source"},
                           {"U2_P1_R65a_S2@33.5.cc.cc14o2", "earlier"},
                           {"U3_P1_R65c.pas", "unsupported"},
                           {"dev/未命名1.cpp", "empty"},
                           {"dev/main.cpp", "empty"},
                           {"notes.docx", "no-source"},
                           {"class.zip/__MACOSX", "hidden"}}));
}

TEST_F(Homework, AZipThatLeavesItsFolderOrPassesALimitIsRefused) {
  const auto refusal = [&](const std::string& zip) {
    write("class.zip", zip);
    return on_twice({"class.zip"});
  };
  for (const char* path : {"../a.c", "/tmp/a.c", "a/../../b.c", "C:\\a.c", "..\\a.c"})
    EXPECT_THAT(refusal(zip_of({{"ann.c", right}, {path, right}})), Refuses(HasSubstr("leads out")))
        << path;
  const std::string whole = zip_of({{"ann.c", right}});
  const auto with_byte = [&](std::size_t place, char value) {
    std::string zip = whole;
    zip[whole.find("PK\1\2") + place] = value;
    return zip;
  };
  EXPECT_THAT(refusal(with_byte(27, '\x7F')), Refuses(HasSubstr("limit of 1024 MiB")));
  EXPECT_THAT(refusal(with_byte(8, '\1')), Refuses(HasSubstr("password")));
  EXPECT_THAT(refusal(with_byte(10, '\x0E')), Refuses(HasSubstr("another method")));
  EXPECT_THAT(refusal(with_byte(16, '\0')), Refuses(HasSubstr("damaged")));
  EXPECT_THAT(refusal(whole.substr(0, whole.size() / 2)), Refuses(HasSubstr("damaged")));
}

TEST_F(Homework, ANameThatTheZipDoesNotCallUtf8IsGbk) {
  std::string zip = zip_of({{"\xD0\xBB\xCE\xB0.c", right}, {"ann.c", right}});
  zip[zip.find("PK\1\2") + 9] = '\0';
  write("class.zip", zip);
  EXPECT_EQ(outcomes(on_twice({"class.zip", "--json"})), (Json{{"谢伟", 100}, {"ann", 100}}));
}

TEST_F(Homework, AWrapperIsToldFromOneStudentsFolder) {
  for (const char* file :
       {"wrapped/week/3/ann.c", "wrapped/week/3/bob/a.c", "alone/cat/main.c", "project/main.c"})
    write(file, right);
  write("wrapped/task.pdf", "");
  write("alone/cat/old.c", half_right);
  write("dee.zip", zip_of({{"homework/sum.c", right}}));
  EXPECT_EQ(
      outcomes(on_twice({"wrapped", "alone", "dee.zip", "project", "--json"})),
      (Json{
          {"ann", 100}, {"bob", 100}, {"cat", "several-sources"}, {"dee", 100}, {"project", 100}}));
}

TEST_F(Homework, VersionsKeepTheirRowsAndCountOnce) {
  for (const char* name : {"ann", "ann (2)", "ann-P1001 - 副本", "bob2"})
    write(formatted("class/{}.c", name), half_right);
  const std::string out = on_twice({"class"}).out;
  EXPECT_THAT(out, AllOf(HasSubstr("ann (2): probably another version of ann's work"),
                         HasSubstr("副本: probably"), HasSubstr("\n  2  WA (wrong answer): ann")));
}

TEST_F(Homework, FullMarksThatFailAGeneratedCaseAreToldOfAndTheCaseIsSaved) {
  write("class/ann.c", printing("n == 7 ? 0 : 2 * n"));
  write("class/bob.c", right);
  write("std.c", right);
  write("gen.c",
        "#include <stdio.h>\n#include <stdlib.h>\nint main() { printf(\"%d\\n\", rand() % 10); }");
  const Reply reply =
      on_twice({"class", "--std", "std.c", "--gen", "gen.c", "--out", "back", "--json"});
  const Json students = Json::parse(reply.out).at("students");
  EXPECT_EQ(outcomes(reply), (Json{{"ann", 100}, {"bob", 100}}));
  EXPECT_EQ(students[0].at("fails_generated_case"), true);
  EXPECT_FALSE(students[1].contains("fails_generated_case"));
  EXPECT_EQ(read("back/ann/input.in"), "7\n");
  EXPECT_THAT(read("back/ann/report.txt"), HasSubstr("fails a generated case"));
  write("std.c", half_right);
  EXPECT_THAT(on_twice({"class", "--std", "std.c", "--gen", "gen.c"}),
              Refuses(HasSubstr("another answer than the test twice/5.in")));
}

TEST_F(Homework, TheLessonHasLinesWithoutNamesAndHerPageHasNobodyElse) {
  write("class/Ann.c", half_right);
  write("class/Bob.c", right);
  ASSERT_EQ(on_twice({"class", "--out", "back"}).exit_code, 0);
  const std::string page = read("back/index.html");
  EXPECT_THAT(page.substr(page.find("class=lesson")),
              AllOf(HasSubstr("2 + n);"), Not(HasSubstr("Ann"))));
  EXPECT_THAT(
      read("back/Ann/Ann.html"),
      AllOf(HasSubstr("50 of 100"), HasSubstr("#include &#60;stdio.h"), Not(HasSubstr("Bob"))));
}

TEST_F(Homework, WeakDataIsToldOfAndTheSuiteIsNot) {
  write("class/ann.py", "print(1)");
  const Json gaps =
      Json::parse(cirno({"grade", "class", "--data", "data", "--no-sandbox", "--json"}).out)
          .at("data_gaps");
  EXPECT_THAT(gaps.at("sizes"), testing::Contains("deck"));
  EXPECT_THAT(gaps.at("misreadings"),
              AllOf(testing::Contains("low-p-ignored"), Not(testing::Contains("p-kept"))));
  EXPECT_THAT(cirno({"validate", "data"}),
              Prints(AllOf(HasSubstr("data/1.in: valid"), HasSubstr("low-p-ignored"))));
  if (kSanitized) return;
  ASSERT_EQ(cirno({"suite", "strong", "--seed", "1"}).exit_code, 0);
  EXPECT_THAT(cirno({"validate", "strong"}), Prints(HasSubstr("shows every known misreading")));
}

}  // namespace

}  // namespace cirno::test
