// Several faults in one source, and from one save to the next.
#include "native/fixture.h"
#include "platform/read_mark.h"

namespace cirno::test {
namespace {

using Faults = Sources;

TEST_F(Faults, AreFoundBehindAMissingReturn) {
  write("my.cpp", replaced(wrong_source("division-truncates"), "void readCard", "int readCard"));
  const Json report = stress("my.cpp", {"--time-limit", "0.3", "--no-lines"});
  ASSERT_EQ(report.at("faults").size(), 2U) << report;
  EXPECT_THAT(advice(report), HasSubstr("undefined-behaviour"));
  EXPECT_EQ(report.at("faults").at(1).at("misreading"), "division-truncates");
}

TEST_F(Faults, AreTheSameWhateverTheJobs) {
  const auto report = [&](const char* jobs) {
    return cirno({"stress", program("wrong/three-faults"), "--seed", "5", "--jobs", jobs});
  };
  EXPECT_THAT(report("7"), Exits(1, report("1").out, ""));
}

TEST_F(Faults, OutsideTheChosenSubtaskCostPointsAndAreNoVerdict) {
  const Json report = stress(program("wrong/second-card-missing"), {"--subtask", "3"});
  EXPECT_EQ(report.at("verdict"), "AC");
  EXPECT_EQ(report.at("score"), 45);
}

TEST_F(Faults, HaveFoldersThatALaterRunClearsUnlessChanged) {
  EXPECT_EQ(stress(program("wrong/three-faults")).at("faults").at(2).at("input"),
            "cirno-failure/fault-3/input.in");
  write("cirno-failure/fault-3/input.in", "my notes");
  stress(program("wrong/limit"), {"--quick"});
  EXPECT_THAT(files("cirno-failure"),
              ElementsAre("actual.out", "expected.out", "fault-3", "input.in", "replay.txt"));
}

TEST_F(Faults, StandardErrorIsShownAndSavedAndGoesWithItsRun) {
  write_right("my.cpp", R"(std::fputs("my trace\n", stderr); return 0;)");
  EXPECT_THAT(report_on("my.cpp"), HasSubstr("my trace"));
  EXPECT_EQ(read("cirno-failure/stderr.txt"), "my trace\n");
  stress(program("wrong/limit"), {"--quick"});
  EXPECT_THAT(files("cirno-failure"),
              ElementsAre("actual.out", "expected.out", "input.in", "replay.txt"));
}

TEST_F(Faults, AFolderOfTheFirstReleaseIsReplayedAndReplaced) {
  fs::copy(source_path("tests/native/released-failure"), path("cirno-failure"));
  const std::vector<std::string> replay = {"--input", "cirno-failure/input.in", "--tests", "1"};
  EXPECT_EQ(stress(program("wrong/division-truncates"), replay).at("input"),
            "cirno-failure/input.in");
  EXPECT_EQ(files("cirno-failure").size(), 4U);
  EXPECT_THAT(
      cirno({"stress", program("example_solution"), replay[0], replay[1], replay[2], replay[3]}),
      Prints(AllOf(HasSubstr("this one game is mended"), HasSubstr("whole run is still to do"))));
}

TEST_F(Faults, TheReplayOfAFurtherOneLeavesTheFirstAlone) {
  const std::string input = stress(program("wrong/three-faults")).at("faults").at(1).at("input");
  const std::string first = read("cirno-failure/input.in");
  EXPECT_EQ(stress(program("wrong/three-faults"), {"--input", input, "--tests", "1"}).at("input"),
            input);
  EXPECT_EQ(read("cirno-failure/input.in"), first);
}

TEST_F(Faults, WatchSaysWhichAreMended) {
  write("my.cpp", wrong_source("three-faults"));
  write("next.cpp", wrong_source("direction-kept"));
  const Reply reply = shell(R"sh("$0" stress my.cpp --watch --no-lines --seed 1 2>notes &
      until grep -qs Waiting notes; do sleep 0.05; done; mv next.cpp my.cpp
      until [ "$(grep -c Waiting notes)" = 2 ]; do sleep 0.05; done; kill -INT $!; wait $!)sh");
  EXPECT_THAT(reply, Exits(130,
                           AllOf(HasSubstr("3 faults found"), HasSubstr("1 fault found"),
                                 HasSubstr("Fault 2 of the last run is mended"),
                                 HasSubstr("Fault 3 of the last run is still there")),
                           ""));
}

TEST_F(Faults, CtrlCKeepsWhatWasFound) {
  // The later games have a full table, and wait.
  write("my.cpp",
        "#include <unistd.h>\n" +
            replaced(wrong_source("limit"), "int starter = 0;",
                     formatted(
                         R"(if (n == 30) {{ std::fopen("{}", "w"); sleep(50); }} int starter = 0;)",
                         platform::to_utf8(path("waiting")))));
  EXPECT_THAT(
      shell(
          R"("$0" stress my.cpp --seed 1 --time-limit 20 & until [ -e waiting ]; do sleep 0.05; done; kill -INT $!; wait $!)"),
      Exits(130, AllOf(HasSubstr("limit: "), HasSubstr("Interrupted"), HasSubstr("Saved:")), ""));
}

TEST_F(Faults, WatchWakesAtASaveOfAHeader) {
  write("my.cpp", "#include \"own.h\"\n");
  write("own.h", "#error at first\n");
  EXPECT_THAT(shell(R"sh("$0" stress my.cpp --watch 2>notes &
      until grep -qs Waiting notes; do sleep 0.05; done; echo '#error once saved' >own.h
      until [ "$(grep -c Waiting notes)" = 2 ]; do sleep 0.05; done; kill -INT $!; wait $!)sh"),
              Exits(130, AllOf(HasSubstr("at first"), HasSubstr("once saved")), ""));
}

TEST_F(Faults, AnInputFileThatAMacroMisnamesIsSeenToGoUnread) {
  write("probe", "x");
  platform::mark_unread(path("probe"));
  if (!platform::was_read(path("probe")).has_value()) GTEST_SKIP() << "no times of access here";
  write("my.c",
        "#include <stdio.h>\n#define OPEN(x) freopen(#x \".in\", \"r\", stdin)\n"
        "int main(void) { OPEN(cards); return getchar() == EOF ? 3 : 4; }\n");
  EXPECT_THAT(report_on("my.c", {"--file-io", "card"}), HasSubstr("never read card.in"));
  EXPECT_THAT(report_on("my.c", {"--file-io", "cards"}),
              AllOf(HasSubstr("exit code 4"), Not(HasSubstr("never read"))));
}

}  // namespace
}  // namespace cirno::test
