// grade and --file-io, through the real program. These trust their students; sandbox_test does not.
#include "grade_fixture.h"

namespace cirno::test {
namespace {

using testing::HasSubstr;

using Grading = GradeTest;
using ContestFiles = GradeTest;

constexpr const char* kOpensFiles =
    R"(std::freopen("card.in", "r", stdin); std::freopen("card.out", "w", stdout);)";

TEST_F(Grading, GivesMarksNamesAndAFolderThatCanBeHandedBack) {
  write("class/张三.cpp", wrong("turn-late"));
  write("class/=1+1.cpp", solution);
  write("class/typo.cpp", "#error No space left on device");
  const Json students =
      grade({"class", "--no-sandbox", "--csv", "back/marks.csv", "--out", "back"});
  EXPECT_EQ(students["张三"]["score"], 45);
  EXPECT_EQ(students["张三"]["misreadings"], Json({"turn-late"}));
  EXPECT_EQ(students["张三"]["source"], "class/张三.cpp");
  EXPECT_EQ(students["=1+1"]["cases_passed"], 40);
  EXPECT_EQ(students["typo"]["verdict"], "CE");
  EXPECT_THAT(read("back/marks.csv"),
              AllOf(HasSubstr("\r\n'=1+1,100,AC,"), HasSubstr("\r\n张三,45,WA,30,15,0,0,")));
  EXPECT_THAT(read("back/张三/report.txt"),
              AllOf(HasSubstr("45 of 100"), HasSubstr("turn-late"), HasSubstr("--input input.in"),
                    Not(HasSubstr("class/"))));
  EXPECT_EQ(stress("class/张三.cpp", {"--input", "back/张三", "--tests", "1"})["verdict"], "WA");
  EXPECT_THAT(cirno({"grade", "class", "--no-sandbox", "--out", "back"}),
              Refuses(HasSubstr("not an empty folder")));
}

TEST_F(Grading, NamesHerFileAndNoTemporaryCopy) {
  write("class/ann.py", "x = 1 # \xB3\xF6\n");
  write("class/bob.py", "def (\n");
  cirno({"grade", "class", "--data", "data", "--no-sandbox", "--out", "back"});
  EXPECT_THAT(read("back/ann/report.txt"), HasSubstr(" 'ann.py'"));
  EXPECT_THAT(read("back/bob/report.txt"), HasSubstr("File \"bob.py\", line 1"));
}

TEST_F(Grading, TakesTheLayoutsOfCoachesAndGuessesNothing) {
  const std::string source = read_file(source_path("tests/right/solution.c"));
  for (const char* name : {"flat.c", "own/card.c", "deep/card/card.c", "two/card.c"})
    write(formatted("contest/source/{}", name), source);
  write("contest/source/deep/card.c", source);
  write("contest/source/two/old.c", source + "// old\n");
  write("contest/source/differs/card.c", source);
  write("contest/source/differs/card/card.c", source + "\n");
  for (const char* litter :
       {"flat.exe", "flat.c.bak", "own/card.exe", "own/._card.c", "own/tempCodeRunnerFile.c",
        "none/card.exe", "pascal.pas", "notes.docx", "__MACOSX/x.c"})
    write(formatted("contest/source/{}", litter), "litter");
  write("contest/card.cdf", "{}");
  fs::create_symlink("flat.c", path("contest/source/link.c"));
  const Json students = grade({"contest", "--data", "data", "--no-sandbox"});
  EXPECT_EQ(students.size(), 8U) << students;
  for (const char* name : {"flat", "own", "deep"}) EXPECT_EQ(students[name]["score"], 100) << name;
  for (const auto& [name, problem] : {std::pair{"two", "several-sources"},
                                      {"differs", "several-sources"},
                                      {"none", "no-source"},
                                      {"pascal", "no-source"},
                                      {"link", "link"}}) {
    EXPECT_EQ(students[name]["problem"], problem);
    EXPECT_EQ(students[name]["score"], nullptr);
  }
  EXPECT_EQ(grade({"contest", "--data", "data", "--no-sandbox", "--task", "card"})["two"]["score"],
            100);
  EXPECT_THAT(grade({"contest/source/own/card.c", "contest/source/two/card.c", "--data", "data",
                     "--no-sandbox"})
                  .dump(),
              AllOf(HasSubstr(R"("own/card":)"), HasSubstr(R"("two/card":)")));
}

TEST_F(Grading, KnowsStudentsByTheNamesThatTheCoachDoes) {
  const std::string source = read_file(source_path("tests/right/solution.c"));
  // 张三 and 谢伟 in GBK; the second is well-formed UTF-8 too.
  for (const char* name :
       {"\xD5\xC5\xC8\xFD.c", "\xD0\xBB\xCE\xB0.c", "钱七.zip", "back/ann/report.txt"})
    write(formatted("class/{}", name), source);
  write("late/card.c", source);
  write("late/card/card.c", source);
  const Json students = grade({"class", "late/", "--data", "data", "--no-sandbox"});
  EXPECT_EQ(students.size(), 4U) << students;
  for (const char* name : {"张三", "谢伟", "钱七", "late"})
    EXPECT_TRUE(students.contains(name)) << name;
}

TEST_F(Grading, RefusesBadDataAndBadUsageBeforeItRunsAnything) {
  write("class/a.cpp", solution);
  const auto with = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"grade", "class", "--no-sandbox", "--data", "data"});
    return cirno(words);
  };
  EXPECT_THAT(cirno({"grade"}), Refuses(HasSubstr("PATH is missing")));
  EXPECT_THAT(cirno({"grade", "gone"}), Refuses(HasSubstr("cannot read 'gone'")));
  EXPECT_THAT(cirno({"grade", "data"}), Refuses(HasSubstr("no source was found")));
  EXPECT_THAT(with({"--csv", "class/a.cpp"}), Refuses(HasSubstr("such as marks.csv")));
  EXPECT_THAT(with({"--csv", "gone/m.csv"}), Refuses(HasSubstr("cannot write")));
  EXPECT_THAT(with({"--file-io", "../card"}), Refuses(HasSubstr("a plain name")));
  EXPECT_THAT(with({"--cxxflags", "-fno-such-flag"}), Refuses(HasSubstr("even an empty program")));
  write("data/1.out", "\xEF\xBB\xBF" + replaced(read("data/1.out"), "\n", "\r\n"));
  EXPECT_EQ(with({}).exit_code, 0);
  write("data/1.out", replaced(read("data/1.out"), "p=68", "p=67"));
  EXPECT_THAT(with({}), Refuses(HasSubstr("data/1.out:3:1: this is not the right output")));
  write("data/0.in", replaced(duel, "Cirno", "Cirno9"));
  EXPECT_THAT(with({}), Refuses(HasSubstr("data/0.in:2:")));
}

TEST_F(Grading, FindsHydrosCasesByTheirNamesAndChecksTheirAnswers) {
  write("class/ann.py", "pass\n");
  for (const char* name : {"1-1", "1-2", "2-1"}) {
    write(formatted("txt/input{}.txt", name), duel);
    write(formatted("txt/output{}.txt", name), read("data/1.out"));
    write(formatted("plain/{}.in", name), duel);
    write(formatted("plain/{}.out", name), read("data/1.out"));
  }
  const auto on = [&](const char* data) {
    return cirno({"grade", "class", "--no-sandbox", "--data", data});
  };
  EXPECT_THAT(on("txt").out, testing::ContainsRegex("#1: 50,\\s#2:\\s50"));
  EXPECT_THAT(on("plain").err, testing::ContainsRegex("empty\\s+config.yaml"));
  write("txt/output2-1.txt", "wrong");
  EXPECT_THAT(on("txt"), Refuses(HasSubstr("txt/output2-1.txt:1:1:")));
}

TEST_F(Grading, ALemonContestFromTheSuiteGivesTheSuitesMarks) {
  ASSERT_EQ(cirno({"suite", "contest", "--judge", "lemon", "--seed", "1"}).exit_code, 0);
  write("contest/source/ann/card.cpp",
        replaced(wrong("turn-late"), "int main() {", formatted("int main() {{ {}", kOpensFiles)));
  const Json ann =
      grade({"contest", "--data", "contest", "--file-io", "card", "--no-sandbox"})["ann"];
  EXPECT_EQ(ann["score"], 45);
  write("contest/data/mine/1.in", duel);
  EXPECT_THAT(cirno({"grade", "contest", "--data", "contest/data/mine", "--file-io", "card",
                     "--no-sandbox"})
                  .out,
              HasSubstr(": 1 case,"));
  EXPECT_THAT(cirno({"grade", "contest", "--data", "contest", "--no-sandbox"}).err,
              HasSubstr("--file-io card"));
  EXPECT_EQ(ann["misreadings"], Json({"turn-late"}));
}

TEST_F(ContestFiles, AProgramThatOpensThemIsToldOfTheFlagAndPassesWithIt) {
  write("my.cpp", doing(kOpensFiles));
  EXPECT_THAT(cirno({"stress", "my.cpp", "--quick"}).out,
              testing::ContainsRegex("--file-io\\s+card"));
  EXPECT_EQ(stress("my.cpp", {"--file-io", "card", "--tests", "100"})["score"], 100);
  write("my.cpp", doing(formatted("#ifndef ONLINE_JUDGE\n{}\n#endif", kOpensFiles)));
  EXPECT_EQ(stress("my.cpp", {"--file-io", "card.in", "--tests", "3", "--quick"})["verdict"], "AC");
}

TEST_F(ContestFiles, AProgramThatMissesThemIsToldWhich) {
  const auto report_on = [&](const std::string& statement) {
    write("my.cpp", doing(statement));
    return replaced(cirno({"stress", "my.cpp", "--file-io", "card", "--quick"}).out, "\n      ",
                    " ");
  };
  EXPECT_THAT(report_on(""),
              AllOf(HasSubstr("It read standard input"), HasSubstr("--tests 1 --file-io card")));
  EXPECT_THAT(report_on(replaced(kOpensFiles, "card.in", "Card.in")), HasSubstr("lower case"));
  EXPECT_THAT(report_on(replaced(kOpensFiles, "card.out", "Card.out")),
              HasSubstr("It wrote the file 'Card.out'"));
  EXPECT_THAT(report_on(formatted("{} for (;;) std::puts(\"x\");", kOpensFiles)),
              testing::StartsWith("OLE"));
}

TEST_F(ContestFiles, FixMendsAProgramThatUsesThem) {
  write("my.cpp",
        replaced(wrong("limit"), "int main() {", formatted("int main() {{ {}", kOpensFiles)));
  const Reply reply = cirno({"fix", "my.cpp", "--file-io", "card", "--seed", "1", "--json"});
  EXPECT_EQ(reply.exit_code, 0) << reply;
  EXPECT_EQ(Json::parse(reply.out)["edits"].size(), 1U);
}

}  // namespace
}  // namespace cirno::test
