// gen and suite, through the real program.
#include "support/stress_test.h"

namespace cirno::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

using Gen = CommandTest;
using Suite = CommandTest;

TEST_F(Gen, WithoutASeedEachRunDiffersAndSaysItsSeed) {
  const Reply first = cirno({"gen"});
  ASSERT_THAT(first, Exits(0, testing::_, StartsWith("seed: ")));
  EXPECT_NE(cirno({"gen"}).out, first.out);
  EXPECT_THAT(cirno({"gen", "--seed", lines_of(first.err).front().substr(6)}), Prints(first.out));
}

TEST_F(Gen, MeetsItsFlags) {
  ASSERT_THAT(cirno({"gen", "--seed", "1", "-n", "4", "-m", "3", "-k", "77", "--cards",
                     "a49, B1,TURN", "-o", "g.in"}),
              Prints(""));
  EXPECT_THAT(read("g.in"), StartsWith("4 3 77\n"));
  EXPECT_THAT(parse(read("g.in")).deal.deck,
              testing::Each(testing::AnyOf(Card::A49, Card::B1, Card::Turn)));
  EXPECT_THAT(cirno({"validate", "g.in"}), Prints("g.in: valid\n"));
}

TEST_F(Gen, SaysWhyARequestCannotBeMet) {
  EXPECT_THAT(cirno({"gen", "--cards", "PASS"}), Refuses(HasSubstr("nobody can lose")));
  EXPECT_THAT(cirno({"gen", "-m", "100", "-k", "5"}), Refuses(HasSubstr("needs k >= 400")));
  EXPECT_THAT(cirno({"gen", "-n", "0"}), Refuses(HasSubstr("from 1 to 30")));
  EXPECT_THAT(cirno({"gen", "--cards", "A3"}), Refuses(HasSubstr("the A cards are")));
  EXPECT_THAT(cirno({"gen", "--profile", "subtask1", "-n", "4"}),
              Refuses(HasSubstr("at most 3 players")));
  EXPECT_THAT(cirno({"gen", "--profile", "huge"}), Refuses(HasSubstr("negative, max")));
}

TEST_F(Gen, WarnsWhenTheFlagsDefeatTheProfile) {
  EXPECT_THAT(cirno({"gen", "--seed", "1", "--profile", "negative", "--cards", "A9"}),
              Exits(0, testing::_, HasSubstr("p falls only to 0")));
}

TEST_F(Suite, WritesLuogusLayoutWithinItsLimits) {
  ASSERT_THAT(cirno({"suite", "a/数据/"}), Prints(HasSubstr("40 cases")));
  std::uintmax_t bytes = 0;
  for (const std::string& file : files("a/数据")) {
    EXPECT_THAT(file, testing::AnyOf("config.yml",
                                     AllOf(StartsWith("card"), testing::SizeIs(testing::Le(10)))));
    bytes += fs::file_size(path("a/数据/" + file));
  }
  EXPECT_EQ(files("a/数据").size(), 81U);
  EXPECT_LT(bytes, 100'000'000U);
  EXPECT_THAT(files("a"), testing::ElementsAre("数据"));
  EXPECT_THAT(
      read("a/数据/config.yml"),
      StartsWith(
          "card01.in:\n  timeLimit: 1000\n  memoryLimit: 262144\n  score: 30\n  subtaskId: 1\n"));
}

TEST_F(Suite, WritesHydrosLayoutIntoAnEmptyFolder) {
  ASSERT_EQ(cirno({"suite", ".", "--judge", "hydro"}).exit_code, 0);
  EXPECT_THAT(files(), testing::ElementsAre("problem.yaml", "testdata"));
  EXPECT_EQ(files("testdata").size(), 81U);
  EXPECT_THAT(read("testdata/config.yaml"),
              HasSubstr("  - id: 2\n    score: 15\n    type: min\n    cases:\n      - input: "
                        "card09.in\n        output: card09.out\n"));
}

TEST_F(Suite, RefusesAFolderThatIsNotEmpty) {
  write("data/mine.txt", "mine");
  EXPECT_THAT(cirno({"suite", "data"}), Refuses(HasSubstr("not an empty folder")));
  EXPECT_THAT(cirno({"suite", "data/mine.txt"}), Refuses(HasSubstr("not an empty folder")));
  EXPECT_THAT(files("data"), testing::ElementsAre("mine.txt"));
}

TEST_F(Suite, WritesALemonContest) {
  ASSERT_THAT(cirno({"suite", "c", "--judge", "lemon"}), Prints(HasSubstr("card.cdf")));
  EXPECT_THAT(files("c"), testing::ElementsAre("card.cdf", "data", "source"));
  const Json task = Json::parse(read("c/card.cdf")).at("tasks").at(0);
  EXPECT_EQ(task["compilerConfiguration"]["g++"], "default");
  const std::string last = task["testCases"].at(3)["outputFiles"].back();
  EXPECT_EQ(read("c/data/" + last), cirno({"c/data/card/card40.in"}).out);
}

TEST_F(Suite, NeverReplacesAnArchive) {
  write("data.zip", "mine");
  EXPECT_THAT(cirno({"suite", "data/", "--zip"}), Refuses(HasSubstr("there already")));
  EXPECT_THAT(files(), testing::ElementsAre("data.zip"));
}

#ifndef _WIN32
TEST_F(Suite, AnArchiveUnpacksToTheFolder) {
  ASSERT_THAT(cirno({"suite", "flat", "--zip"}), Prints(HasSubstr("upload flat.zip")));
  ASSERT_EQ(cirno({"suite", "problem", "--judge", "hydro", "--seed", "1"}).exit_code, 0);
  ASSERT_EQ(cirno({"suite", "z/problem.zip", "--judge", "hydro", "--seed", "1", "--zip"}).exit_code,
            0);
  EXPECT_THAT(files("z"), testing::ElementsAre("problem.zip"));
  EXPECT_LT(fs::file_size(path("flat.zip")), 50'000'000U);
  EXPECT_THAT(run("/bin/sh", {"-c",
                              "unzip -q flat.zip -d a && diff -r a flat && unzip -q z/problem.zip "
                              "-d b && diff -r b/problem problem"}),
              Prints(""));
}

TEST_F(Suite, LeavesNothingWhenInterruptedOrOutOfDisk) {
  const std::string cirno = platform::to_utf8(built_program("cirno"));
  constexpr const char* kInterrupt =
      R"sh("$0" suite data & until [ -n "$(ls -A)" ]; do :; done; kill -TERM $!; wait $!)sh";
  EXPECT_EQ(run("/bin/sh", {"-c", kInterrupt, cirno}).exit_code, 130);
  EXPECT_THAT(files(), testing::IsEmpty());
  EXPECT_THAT(run("/bin/sh", {"-c", R"(ulimit -f 4096; "$0" suite data)", cirno}),
              Refuses(HasSubstr("too large")));
  EXPECT_THAT(files(), testing::IsEmpty());
}
#endif

}  // namespace
}  // namespace cirno::test
