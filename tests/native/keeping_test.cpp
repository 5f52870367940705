// Whatever happens to a run of grade, the coach keeps her files and the finished marks.
#include "grade_fixture.h"
#include "homework/marks_file.h"

namespace cirno::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Its students write Python, which needs no compiler.
class Keeping : public GradeTest {
 protected:
  Keeping() { write("class/ann.py", right); }

  // `grade` stands for the command on this class.
  Reply script(const std::string& lines) const {
    return run(
        "/bin/sh",
        {"-c", replaced(lines, "grade", R"("$0" grade class --data data --no-sandbox --jobs 1)"),
         platform::to_utf8(built_program("cirno"))});
  }

  // Python that tells the test when it has come so far, and then waits for the signal.
  std::string waiting() const {
    return formatted("open('{}', 'w').close(); import time; time.sleep(50)\n", whole("waiting"));
  }
  Reply signalled(const std::string& options, const std::string& signal) const {
    return script(formatted(
        "grade --time-limit 20 {} & until [ -e waiting ]; do kill -0 $! || exit; sleep 0.05; done; "
        "kill -{} $!; wait $!",
        options, signal));
  }

  std::string whole(std::string_view name) const { return platform::to_utf8(path(name)); }

  const std::string right = formatted("print('''{}''', end='')\n", read("data/1.out"));
};

TEST_F(Keeping, ASignalKeepsTheFinishedMarksAndListsWhoIsLeft) {
  write("class/bob.py", waiting());
  write("class/cat.py", right);
  const std::string old = "student,score\nann,0\nbob,70\ncat,80\n";
  write("marks.csv", old);
  const Reply reply = signalled("--json --csv marks.csv --out back", "TERM");
  ASSERT_THAT(reply,
              Exits(130, testing::_,
                    AllOf(HasSubstr("Left to grade: bob, cat."), HasSubstr("marks.old.csv"))));
  const Json students = Json::parse(reply.out).at("students");
  EXPECT_EQ(students[0]["score"], 100);
  EXPECT_EQ(students[2]["problem"], "interrupted");
  EXPECT_THAT(read("marks.csv"), AllOf(HasSubstr("\nann,100,"), HasSubstr("\nbob,,")));
  EXPECT_EQ(read("marks.old.csv"), old);
  EXPECT_THAT(files("back"), ElementsAre("ann", "class.json", "index.html"));

  // The folder remembers the sources of those who are left.
  write("class/bob.py", right);
  fs::remove(path("class/cat.py"));
  EXPECT_EQ(script("grade --update back --csv marks.csv").exit_code, 0);
  EXPECT_THAT(read("marks.csv"), testing::ContainsRegex("ann,100.*bob,100.*cat,100"));
}

TEST_F(Keeping, MarksOutliveAnUnfinishedDiagnosis) {
  // She fails the exam's one case, and waits when she is run again.
  write("class/ann.py", formatted("import os\nif os.path.exists('{0}'): {1}open('{0}', 'w')\n",
                                  whole("ran"), waiting()));
  EXPECT_THAT(signalled("--csv marks.csv --out back", "INT"),
              Exits(130, HasSubstr("the marks are complete"), HasSubstr("no marks are missing")));
  EXPECT_THAT(read("marks.csv"), HasSubstr("\nann,0,WA,"));
  EXPECT_THAT(read("back/ann/report.txt"), HasSubstr("0 of 100"));
}

TEST_F(Keeping, ASignalBeforeTheFirstMarkChangesNoFile) {
  write("class/ann.py", waiting());
  write("marks.csv", "mine");
  EXPECT_THAT(signalled("--csv marks.csv --out new/back", "INT"),
              Exits(130, HasSubstr("not graded"), HasSubstr("No file was written")));
  EXPECT_THAT(files(), ElementsAre("class", "data", "marks.csv", "waiting"));
  EXPECT_EQ(read("marks.csv"), "mine");
}

TEST_F(Keeping, AReportThatCannotBeWrittenCostsNothingElse) {
  // She puts a file where her folder is to be.
  write("class/ann.py",
        formatted("import glob\nopen(glob.glob('{}/.cirno-*')[0] + '/ann', 'w')\n{}", whole("back"),
                  right));
  write("class/bob.py", right);
  const Reply reply = script("grade --json --csv marks.csv --out back");
  ASSERT_THAT(reply, Exits(2, testing::_, HasSubstr("lacks the report of 1 student")));
  const Json ann = Json::parse(reply.out).at("students").at(0);
  EXPECT_EQ(ann["problem"], "not-saved");
  EXPECT_FALSE(ann.contains("report"));
  EXPECT_THAT(read("marks.csv"), AllOf(HasSubstr("\nann,100,"), HasSubstr("'back/ann'")));
  EXPECT_THAT(files("back"), ElementsAre("bob", "class.json", "index.html"));
}

TEST_F(Keeping, AFolderThatFillsMeanwhileCostsNoMarks) {
  write("class/ann.py", formatted("open('{}', 'w')\n{}", whole("back/ann"), right));
  EXPECT_THAT(script("grade --json --csv marks.csv --out back"),
              Exits(2, AllOf(HasSubstr(R"("score":100)"), Not(HasSubstr("report.txt"))),
                    HasSubstr("it holds ann")));
  EXPECT_THAT(read("marks.csv"), HasSubstr("\nann,100,"));
}

TEST_F(Keeping, AClosedOutputCostsNoFile) {
  write("class/ann.py",
        formatted("import os, time\nwhile not os.path.exists('{}'): time.sleep(0.01)\n{}",
                  whole("closed"), right));
  script("grade --time-limit 20 --csv piped.csv | (exec <&-; : >closed)");
  EXPECT_THAT(read("piped.csv"), HasSubstr("\nann,100,"));
  EXPECT_THAT(script("grade --csv full.csv >/dev/full"), Refuses(HasSubstr("no space left")));
  EXPECT_THAT(read("full.csv"), HasSubstr("\nann,100,"));
}

TEST_F(Keeping, TargetsAreTriedBeforeAnybodyIsGraded) {
  write("class/ann.py", formatted("open('{}', 'w')\n", whole("ran")));
  fs::create_symlink("gone/marks.csv", path("dangling"));
  for (const std::string& options :
       std::vector<std::string>{"--csv dangling", "--out dangling", "--csv /proc/marks.csv",
                                "--out /proc/back", "--csv back --out back",
                                "--csv " + std::string(300, 'x'), "--out " + std::string(300, 'x')})
    EXPECT_THAT(script("grade " + options), Refuses(HasSubstr("cannot write"))) << options;
  EXPECT_THAT(files(), ElementsAre("class", "dangling", "data"));
}

TEST_F(Keeping, NoLinkLeadsTheTableOverASourceOrATest) {
  write("data/answer.txt", read("data/1.out"));
  write("data/config.yaml",
        "subtasks:\n  - score: 100\n    cases:\n      - input: 1.in\n        output: answer.txt\n");
  fs::create_symlink("class/ann.py", path("soft.csv"));
  fs::create_symlink("soft.csv", path("twice.csv"));
  fs::create_symlink("data/1.ans", path("dangling.csv"));
  fs::create_hard_link(path("data/1.in"), path("hard.csv"));
  fs::create_directory_symlink("data", path("linked"));
  write("real.csv", right);
  fs::create_symlink("real.csv", path("bob.py"));
  for (const std::string name :
       {"soft.csv", "twice.csv", "dangling.csv", "hard.csv", "linked/answer.txt", "real.csv"})
    EXPECT_THAT(script("grade bob.py --csv " + name), Refuses(HasSubstr("no table of marks")))
        << name;
  EXPECT_EQ(read("class/ann.py"), right);
  fs::create_symlink("data/marks.csv", path("harmless.csv"));
  EXPECT_EQ(script("grade --csv harmless.csv").exit_code, 0);
  EXPECT_THAT(read("data/marks.csv"), HasSubstr("\nann,100,"));
}

TEST_F(Keeping, AnOldTableIsKeptOnlyWhereSomethingWouldBeLost) {
  const auto is_kept = [&](const std::string& old, const std::string& fresh) {
    fs::remove(path("m.old.csv"));
    write("m.csv", old);
    const bool is_told = save_marks(whole("m.csv"), fresh).has_value();
    EXPECT_EQ(read("m.csv"), fresh);
    EXPECT_EQ(is_told, fs::exists(path("m.old.csv")));
    return is_told;
  };
  EXPECT_FALSE(is_kept("", "ann,1\r\n"));
  EXPECT_FALSE(is_kept("\xEF\xBB\xBF学生,得分\r\nann,1\r\n", "student,score\r\nbob,\r\nann,2\r\n"));
  EXPECT_FALSE(is_kept("007,1\r\n\"a,b\",\r\n", "\"=\"\"007\"\"\",1\r\n\"a,b\",3\r\n"));
  EXPECT_TRUE(is_kept("007,1\r\n", "7,1\r\n"));
  EXPECT_TRUE(is_kept("\"a,b\",1\r\n", "\"a,c\",1\r\n"));
  EXPECT_TRUE(is_kept("ann,1\r\n", "ann,\r\n"));
  EXPECT_TRUE(is_kept("ann,1\r\nann,2\r\n", "ann,1\r\n"));
  EXPECT_TRUE(is_kept("ann,1,her own column\r\n", "ann,1\r\n"));
  EXPECT_TRUE(is_kept("a letter", "ann,1\r\n"));
  save_marks(whole("m.csv"), "late,1\r\n");
  EXPECT_EQ(read("m.old.csv"), "a letter");
  EXPECT_EQ(read("m.old-2.csv"), "ann,1\r\n");
}

TEST_F(Keeping, TheDraftOfAKilledRunIsNotInTheWay) {
  fs::create_directory(path("back"));
  write("class/bob.py", waiting());
  environment.push_back("TMPDIR=" + whole("data"));  // for what it leaves there
  signalled("--out back", "KILL");
  const std::string draft = files("back").at(0);
  fs::remove(path("class/bob.py"));
  EXPECT_THAT(script("grade --out back"), Exits(0, testing::_, HasSubstr(draft)));
  EXPECT_THAT(files("back"), ElementsAre(draft, "ann", "class.json", "index.html"));
}

TEST_F(Keeping, ARefusalNamesWhatIsInTheFolder) {
  write("back/.cirno-notes", "mine");
  EXPECT_THAT(script("grade --out back"), Refuses(HasSubstr("it holds .cirno-notes;")));
  EXPECT_THAT(cirno({"suite", "back"}), Refuses(HasSubstr("it holds .cirno-notes;")));
}

TEST_F(Keeping, UnderAppArmorTheSandboxComesBeforeTheWayAroundIt) {
  const auto refusal_after = [&](const std::string& words) {
    write("bin/bwrap", "#!/bin/sh\necho 'bwrap: " + words + "' >&2; exit 1\n");
    fs::permissions(path("bin/bwrap"), fs::perms::owner_all);
    environment.push_back("PATH=" + whole("bin"));
    return cirno({"grade", "class", "--data", "data"});
  };
  for (const char* words : {"setting up uid map: Permission denied",
                            "loopback: Failed RTM_NEWADDR: Operation not permitted"})
    EXPECT_THAT(refusal_after(words),
                Refuses(testing::ContainsRegex("apparmor_parser.*--no-sandbox")));
  EXPECT_THAT(refusal_after("Unknown option --as-pid-1"),
              Refuses(AllOf(HasSubstr("--no-sandbox"), Not(HasSubstr("AppArmor")))));
}

}  // namespace
}  // namespace cirno::test
