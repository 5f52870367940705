// The options and reports of stress and check.
#include "support/stress_test.h"
#include "base/printable.h"
#include "p7506/formats/log.h"
#include "support/wine.h"

namespace cirno::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

using Stress = StressTest;
using Check = StressTest;

constexpr const char* kHalving = "2 1 6\nA B9 B9 B9\nB D2 C2 C2\nE99 A99 A99 A99 A99 A99\n";
constexpr const char* kTruncated =
    "Round 1:\nA used B9,now p=-9.\nB used D2,now p=-4.\nA used E99,now p=99.\nB lost the game.\n";

TEST_F(Stress, TheSameSeedGivesTheSameReportWhateverTheJobs) {
  for (const char* name : {"wrong/direction-kept", "wrong/b19-as-b9"}) {
    const Reply alone = cirno({"stress", program(name), "--seed", "5", "--quick", "--jobs", "1"});
    EXPECT_THAT(cirno({"stress", program(name), "--seed", "5", "--quick", "--jobs", "7"}),
                Exits(1, alone.out, ""));
  }
}

TEST_F(Stress, TheReportFitsOneScreenInBothLanguages) {
  for (const char* language : {"en", "zh"}) {
    const Reply reply = cirno({"stress", program("wrong/division-truncates"), "--seed", "1",
                               "--lang", language, "--quick"});
    EXPECT_THAT(reply.out, AllOf(StartsWith("WA"), HasSubstr("[card-effect]"),
                                 HasSubstr("division-truncates"), HasSubstr("`p / 2`")));
    const std::vector<std::string> lines = lines_of(reply.out);
    EXPECT_LE(lines.size(), 30U);
    for (std::size_t i = 0; i + 2 < lines.size(); ++i)
      EXPECT_LT(columns_of(lines[i]), 80U) << lines[i];
  }
}

TEST_F(Stress, APassSaysWhatItCovered) {
  EXPECT_THAT(cirno({"stress", program("example_solution"), "--tests", "3", "--quick"}),
              Prints(AllOf(StartsWith("AC: no failure in 3 games"), HasSubstr("no proof"))));
}

TEST_F(Stress, OwnGamesComeFirstAndMustBeValid) {
  write("fine.in", kGame);
  write("halving.in", utf16(kHalving));
  const Json report = stress(program("wrong/division-truncates"),
                             {"--input", "fine.in", "--input", "halving.in", "--tests", "1"});
  EXPECT_EQ(report.at("verdict"), "WA");
  EXPECT_EQ(report.at("tests"), 2);
  write("short.in", "1 1 1\nA A1 A1 A1\nA1\n");
  EXPECT_THAT(cirno({"stress", program("example_solution"), "--input", "short.in"}),
              Refuses(StartsWith("short.in:3:")));
}

TEST_F(Stress, ASubtaskLeavesOutWhatItPromisesTo) {
  EXPECT_EQ(stress(program("wrong/double-kept"), {"--subtask", "3", "--tests", "90", "--quick"})
                .at("verdict"),
            "AC");
  const Json report = stress(program("wrong/division-truncates"), {"--subtask", "1", "--quick"});
  EXPECT_EQ(report.at("misreadings"), Json::array({"division-truncates"}));
  EXPECT_EQ(cirno({"validate", "--subtask", "1", report.at("input")}).exit_code, 0);
}

TEST_F(Stress, ReplacesItsOwnFilesAndNoOthers) {
  const std::string wrong = program("wrong/limit");
  const auto input_saved = [&] {
    return platform::to_path(
               stress(wrong, {"--out", "out", "--quick"}).at("input").get<std::string>())
        .filename();
  };
  EXPECT_EQ(input_saved(), "input.in");
  EXPECT_EQ(input_saved(), "input.in");
  write("out/expected.out", "my notes");
  EXPECT_EQ(input_saved(), "input-2.in");
  EXPECT_EQ(input_saved(), "input-2.in");
  EXPECT_EQ(read("out/expected.out"), "my notes");
  EXPECT_EQ(files("out").size(), 8U);
}

TEST_F(Stress, StillReportsWhenItCannotSave) {
  write("taken", "mine");
  EXPECT_THAT(cirno({"stress", program("wrong/limit"), "--out", "taken", "--quick"}),
              Exits(2, HasSubstr("limit: "), HasSubstr("cannot write 'taken'")));
  EXPECT_EQ(read("taken"), "mine");
}

TEST_F(Stress, RefusesWhatIsNoProgram) {
  write("notes.txt", "hello");
  EXPECT_THAT(cirno({"stress", "notes.txt"}), Refuses(HasSubstr("'notes.txt' is not executable")));
  EXPECT_THAT(cirno({"stress", "gone.cpp"}), Refuses(HasSubstr("cannot read 'gone.cpp'")));
  EXPECT_THAT(cirno({"stress"}), Refuses(HasSubstr("PROGRAM is missing")));
}

TEST_F(Check, AcceptsARightOutputAsPowerShellSavesIt) {
  write("game.in", kGame);
  write("my.out", "\xFF\xFE" + utf16(replaced(kLog, "\n", "\r\n")));
  EXPECT_THAT(cirno({"check", "game.in", "my.out"}), Prints(StartsWith("AC")));
  EXPECT_THAT(cirno({"check", "game.in", "-", "--json"}, kLog),
              Prints("{\"verdict\":\"AC\",\"misreadings\":[],\"confirmed\":false}\n"));
}

TEST_F(Check, SaysThatAMisreadingIsUnconfirmed) {
  write("game.in", kHalving);
  EXPECT_THAT(cirno({"check", "game.in", "-"}, kTruncated),
              Exits(1, AllOf(HasSubstr("unconfirmed"), HasSubstr("division-truncates")), ""));
  EXPECT_EQ(Json::parse(cirno({"check", "game.in", "-", "--json"}, kTruncated).out),
            Json({{"verdict", "WA"},
                  {"line", 3},
                  {"clause", "card-effect"},
                  {"misreadings", {"division-truncates"}},
                  {"confirmed", false}}));
}

TEST_F(Check, SaysWhenNoneFits) {
  write("game.in", kHalving);
  EXPECT_THAT(cirno({"check", "game.in", "-"}, replaced(kTruncated, "-4", "-77")),
              Exits(1, HasSubstr("No known misreading"), ""));
}

TEST_F(Check, ShowsStrayBytesAndEscapesAsText) {
  write("game.in", kGame);
  EXPECT_THAT(cirno({"check", "game.in", "-"}, "Round\x1B[2J\xFF\n"),
              Exits(1, HasSubstr(R"(Round\x1B[2J\xFF)"), ""));
}

TEST_F(Check, NeedsLittleMoreMemoryThanItsFiles) {
  if (kUnderWine || kSanitized)
    GTEST_SKIP() << "the memory of Wine or a sanitizer would be counted";
  const std::string game = long_game(1'500'000);
  write("game.in", game);
  const std::string log = log_text(parse(game));
  for (const std::string& output : {log + "x\n", std::string(log.size(), 'x')}) {
    write("my.out", output);
    const Reply reply = cirno({"check", "game.in", "my.out"});
    EXPECT_EQ(reply.exit_code, 1);
    EXPECT_LT(reply.peak_memory_bytes, game.size() + output.size() + 24 * kMebibyte);
  }
}

TEST_F(Check, RefusesAGameThatCannotBePlayed) {
  write("game.in", "1 1 1\nA A1 A1 A1\nA1\n");
  EXPECT_THAT(cirno({"check", "game.in", "-"}, "Round 1:\n"),
              Refuses(HasSubstr("the deck runs out")));
}

TEST_F(Stress, TakesExecutablesAsTrustedProgramAndGenerator) {
  const Json passed = stress(program("example_solution"),
                             {"--std", program("example_solution"), "--gen", program("cirno"),
                              "--gen-args", "gen --seed {seed} --profile small", "--tests", "8"});
  EXPECT_EQ(passed.at("different_inputs"), 8);
  EXPECT_THAT(cirno({"stress", program("example_solution"), "--std", program("example_solution")}),
              Refuses(HasSubstr("--gen")));
  EXPECT_THAT(cirno({"stress", program("example_solution"), "--eps", "1e-6"}),
              Refuses(HasSubstr("--std")));
}

}  // namespace
}  // namespace cirno::test
