#include "homework_fixture.h"

namespace cirno::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Update : public HomeworkTest {
 protected:
  Update() {
    write("class/ann.c", right);
    write("class/cat.c", printing("0"));
    EXPECT_EQ(on_twice({"class", "--out", "back", "--csv", "back/marks.csv", "--time-limit", "2",
                        "--lang", "zh"})
                  .exit_code,
              0);
  }

  Reply update(std::vector<std::string> words, const std::string& reports = "back") const {
    words.insert(words.begin(), {"grade", "--no-sandbox", "--json", "--update", reports});
    return cirno(std::move(words));
  }
};

TEST_F(Update, AddsAndReplacesAndWritesTheWholeClassAgain) {
  write("late/bob/main.c", half_right);
  write("late/cat.c", right);
  const Reply reply = update({"late/bob/main.c", "late/cat.c"});
  EXPECT_EQ(outcomes(reply), (Json{{"ann", 100}, {"bob", 50}, {"cat", 100}}));
  EXPECT_THAT(reply.err, AllOf(HasSubstr("Added bob: 50"),
                               HasSubstr("Updated cat: 100 (late/cat.c), in place of 0")));
  EXPECT_THAT(files("back"),
              ElementsAre("ann", "bob", "cat", "class.json", "index.html", "marks.csv"));
  EXPECT_THAT(files("back/cat"), ElementsAre("cat.html", "report.txt"));
  EXPECT_THAT(read("back/marks.csv"),
              AllOf(HasSubstr("学生"), testing::ContainsRegex("ann,100.*bob,50.*cat,100")));
  EXPECT_THAT(read("back/index.html"), HasSubstr("bob/bob.html"));
  EXPECT_THAT(read("back/bob/replay.txt"), HasSubstr("--time-limit 2"));
}

TEST_F(Update, KnowsWhoseALateFolderIsAndKeepsACorrection) {
  write("late/cat/sum.c", right);
  write("late/dee/sum.c", half_right);
  write("more.zip", zip_of({{"ann.c", half_right}}));
  for (const char* path : {"late/cat", "late/dee", "more.zip"}) update({path});
  write("late/ann.c", "");
  EXPECT_THAT(update({"late/ann.c"}).err, HasSubstr("ann keeps her earlier marks"));
  EXPECT_EQ(outcomes(update({"class"})), (Json{{"ann", 50}, {"cat", 100}, {"dee", 50}}));
  EXPECT_EQ(outcomes(update({"class/cat.c"})).at("cat"), 0);
  EXPECT_THAT(update({"--std", "class/ann.c", "--gen", "class/cat.c"}),
              Refuses(HasSubstr("--gen changed")));
}

TEST_F(Update, LosesNeitherMarksNorTheCoachsNotes) {
  write("back/cat/notes.txt", "see me");
  write("class/cat.c", right);
  write("ann.zip", "broken");
  fs::remove(path("class/ann.c"));
  const Reply reply = update({"class", "ann.zip"});
  EXPECT_EQ(outcomes(reply), (Json{{"ann", 100}, {"cat", 100}}));
  EXPECT_THAT(reply.err, HasSubstr("ann keeps her earlier marks"));
  EXPECT_EQ(read("back/cat.old/notes.txt"), "see me");
  EXPECT_THAT(read("back/ann/report.txt"), HasSubstr("100 分"));
  EXPECT_THAT(update({"class"}).err, HasSubstr("No source is new"));
}

TEST_F(Update, RefusesAnotherExamAndFollowsAMovedOne) {
  const std::string before = read("back/class.json");
  EXPECT_THAT(update({"class", "--time-limit", "1"}), Refuses(HasSubstr("the limits changed")));
  write("twice/2.out", "5\n");
  EXPECT_THAT(update({"class"}), Refuses(HasSubstr("their answers changed")));
  write("twice/2.out", "4\r\n");
  fs::create_directory(path("term"));
  fs::rename(path("twice"), path("term/twice"));
  EXPECT_THAT(update({"class"}), Refuses(HasSubstr("say where it is now with --data")));
  EXPECT_EQ(read("back/class.json"), before);
  fs::rename(path("back"), path("term/back"));
  EXPECT_EQ(outcomes(update({}, "term/back")), (Json{{"ann", 100}, {"cat", 0}}));
}

TEST_F(Update, LeavesAFolderAloneThatItCannotRead) {
  const std::string record = read("back/class.json");
  for (const auto& [text, why] :
       {std::pair{record.substr(0, 99), "damaged"},
        {replaced(record, R"("folder":"cat")", R"("folder":"../x")"), "damaged"},
        {replaced(record, R"("format":1)", R"("format":2)"), "newer"}}) {
    write("back/class.json", text);
    EXPECT_THAT(update({"class"}), Refuses(HasSubstr(why)));
  }
  fs::remove(path("back/class.json"));
  EXPECT_THAT(update({"class"}), Refuses(HasSubstr("remembers no exam")));
  EXPECT_THAT(files("back"), ElementsAre("ann", "cat", "index.html", "marks.csv"));
}

TEST_F(Update, ReadsARecordOfTheFirstFormat) {
  write("old/class.json", read_file(source_path("tests/native/released-class.json")));
  const Reply reply = update({"class/ann.c"}, "old");
  EXPECT_EQ(outcomes(reply), (Json{{"ann", 100}, {"bob", 50}})) << reply;
  EXPECT_THAT(read("old/index.html"), HasSubstr("2 + n);"));
}

}  // namespace

}  // namespace cirno::test
