// Real files and bad files, through the real program.
#include "support/command_test.h"
#include "support/games.h"
#include "support/wine.h"

namespace cirno::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

class Reading : public CommandTest {
 protected:
  Reply play(std::string_view input, const char* command = "run") const {
    write("game.in", input);
    return cirno({command, "game.in"});
  }

  static std::string edited(std::string_view from, std::string_view to) {
    return replaced(kGame, from, to);
  }
};

TEST_F(Reading, AnySpellingPlaysTheSameAndOnlyTheCleanOneIsValid) {
  const std::string clean = kGame;
  const std::string explanation = play(clean, "explain").out;
  const std::vector<std::string> spellings = {
      edited("\n", "\r\n"),
      edited("\n", "\r"),
      "\uFEFF" + clean,
      utf16("\uFEFF" + edited("\n", "\r\n")),
      utf16("\uFEFF" + clean, ByteOrder::Big),
      utf16(clean),
      edited(" ", "\t"),
      edited(" ", "   "),
      edited(" ", "\u00A0"),
      edited(" ", "\u3000"),
      edited(" ", "\xA1\xA1"),
      "\n \n" + edited("\n", "\n\n  "),
      edited(" A19", "\nA19"),
      replaced(edited("TURN", "tuRn"), " A", " a"),
      clean + "\x1A",
      "输入 #1复制\n" + clean,
      "\xCA\xE4\xC8\xEB #1\r\n" + clean,
      "### Sample Input 1\n\n```plain\n" + clean + "```\n",
      replaced(replaced(edited("2", "２"), "9", "９"), "E", "Ｅ"),
      edited("1", "\xA3\xB1"),
  };
  for (const std::string& input : spellings) {
    SCOPED_TRACE(testing::PrintToString(input));
    EXPECT_THAT(play(input), Prints(kLog));
    EXPECT_THAT(cirno({}, input), Prints(kLog));
    EXPECT_THAT(play(input, "explain"), Prints(explanation));
    EXPECT_THAT(play(input, "validate"), Exits(1, StartsWith("game.in:"), ""));
  }
}

TEST_F(Reading, NoFinalNewlineIsNeeded) { EXPECT_THAT(play(edited("A5\n", "A5")), Prints(kLog)); }

TEST_F(Reading, NamesComeOutAsTheyWentIn) {
  const char* const gbk = "\xE7\xF7\xC2\xB6\xC5\xB5";
  const char* const gbk_with_ascii_tails = "\x81\x5C\x81\x40";
  for (const char* name : {"琪露诺", "Zoë", "%s{}", gbk, gbk_with_ascii_tails}) {
    EXPECT_THAT(play(edited("Ann", name)), Prints(replaced(kLog, "Ann", name)));
  }
  EXPECT_THAT(play(utf16("\uFEFF" + edited("Ann", "琪\U0001F9CA"))),
              Prints(replaced(kLog, "Ann", "琪\U0001F9CA")));
}

TEST_F(Reading, PlaysPastTheProblemsLimits) {
  const std::string name(255, 'x');
  EXPECT_THAT(play(edited("Ann", name)), Prints(replaced(kLog, "Ann", name)));
  EXPECT_THAT(
      play("100000 1 5\nAnn TURN TURN TURN\n" + repeated("Bob A1 A1 A1\n", 99'997) +
           "Cat A1 A1 A1\nDee E99 E99 E99\nA1 A1 A1 A1 A1\n"),
      Prints("Round 1:\nAnn used TURN,now p=0.\nDee used E99,now p=99.\nCat lost the game.\n"));
  EXPECT_THAT(play("1 100000 400000\nAnn A99 A99 A99\n" + repeated("A99 ", 400'000)),
              Prints(EndsWith("Round 100000:\nAnn used A99,now p=99.\nAnn lost the game.\n")));
  EXPECT_THAT(play(doubling_game(63)), Prints(HasSubstr("p=-9223372036854775808.\nAnn used E99")));
}

TEST_F(Reading, AWrongKIsAWarning) {
  EXPECT_THAT(
      play(edited("2 2 11", "2 2 5")),
      Exits(0, kLog, StartsWith("game.in:1:5: warning: k is 5, but the deck has 11 cards")));
  EXPECT_THAT(play(edited("2 2 11", "2 2 12")), Exits(0, kLog, HasSubstr("warning: k is 12")));
}

TEST_F(Reading, TheLastLoserNeedNotDraw) {
  const std::string input = replaced(edited(" A1 A2 A5", ""), "2 2 11", "2 2 8");
  EXPECT_THAT(play(input), Prints(kLog));
  EXPECT_THAT(play(input, "validate"), Exits(1, HasSubstr("the deck runs out"), ""));
}

TEST_F(Reading, ADeckThatRunsOutEarlierGivesTheLogSoFarAndAnError) {
  const std::string log = kLog;
  const std::string hands = "Ann A49 B9 TURN\nBob E99 A99 A99\n";
  EXPECT_THAT(play("2 2 7\n" + hands + "A99 A99 A99 A99 A19 A49 A99\n"),
              Exits(2, log.substr(0, log.rfind("Bob lost")),
                    StartsWith("game.in:4:28: the deck runs out in round 2, move 2")));
  EXPECT_THAT(play("2 2 5\n" + hands + "A99 A99 A99 A99 A19\n"),
              Exits(2, log.substr(0, log.find("Round 2")), HasSubstr("round 1, move 4")));
  EXPECT_THAT(play("2 2 5\n" + hands, "explain"),
              Exits(2, EndsWith("The deck is empty.\n"), HasSubstr("round 1, move 1")));
}

TEST_F(Reading, APThatLeaves64BitsGivesTheLogSoFarAndAnError) {
  EXPECT_THAT(play(doubling_game(64)), Exits(2, EndsWith("p=-9223372036854775808.\n"),
                                             HasSubstr("p leaves 64 bits in round 1, move 65")));
}

TEST_F(Reading, AMalformedFileIsAnErrorBeforeAnyOutput) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {edited("A5\n", "A3\n"), "game.in:4:39: 'A3' is not a card; the A cards are A1 A2 A5 A9 A19"},
      {edited(" TURN", ""), "game.in:2:11: 'Ann' has 2 cards"},
      {edited("2 2 11", "3 2 11"), "game.in:4:1: player 3 of 3 is missing"},
      {edited("2 2 11", "2 two 11"), "game.in:1:3: m (rounds) must be a whole number, not 'two'"},
      {"", "game.in:1:1: the input is empty"},
  };
  for (const auto& [input, message] : cases) {
    EXPECT_THAT(play(input), Refuses(StartsWith(message)));
    EXPECT_THAT(play(input, "explain"), Refuses(StartsWith(message)));
    EXPECT_THAT(play(input, "validate"), Exits(1, StartsWith("game.in:"), ""));
  }
  EXPECT_THAT(cirno({}, ""), Refuses(StartsWith("<stdin>:1:1: ")));
}

TEST_F(Reading, PastOurLimitsIsARefusalThatNamesTheLimit) {
  EXPECT_THAT(play("100001 1 1\n"), Refuses(EndsWith("limit of 100000\n")));
  EXPECT_THAT(play("1 10000001 1\n"), Refuses(EndsWith("limit of 10000000\n")));
  EXPECT_THAT(play("1 1 100000001\n"), Refuses(EndsWith("limit of 100000000\n")));
  EXPECT_THAT(play(edited("Ann", std::string(256, 'x'))),
              Refuses(EndsWith("limit of 255 bytes\n")));
}

TEST_F(Reading, MemoryFollowsTheCardsReadAndNotTheHeader) {
  if (kUnderWine) GTEST_SKIP() << "the memory of Wine itself varies by more";
  if (kSanitized) GTEST_SKIP() << "a sanitizer's memory would be counted";
  const std::size_t base = play(kGame).peak_memory_bytes;
  const Reply boast = play(edited("2 2 11", "2 10000000 100000000"));
  EXPECT_THAT(boast, Exits(2, StartsWith(kLog), HasSubstr("runs out")));
  EXPECT_LT(boast.peak_memory_bytes, base + 2 * kMebibyte);

  constexpr std::size_t kCards = 4'000'000;
  const std::string honest = long_game(kCards, "A");
  for (const std::string& input : {honest, replaced(honest, "4000004", "1")}) {
    const Reply reply = play(input);
    EXPECT_THAT(reply, Exits(0, EndsWith("A lost the game.\n"), testing::_));
    EXPECT_GT(reply.peak_memory_bytes, base);
    EXPECT_LT(reply.peak_memory_bytes, base + 2 * kCards);
  }
}

TEST_F(Reading, ThePublicCases) {
  if (!fs::exists(shared_path("cases"))) GTEST_SKIP() << "../shared/cases is absent";
  int cases = 0;
  for (fs::path file : fs::directory_iterator(shared_path("cases"))) {
    const std::string name = platform::to_utf8(file);
    SCOPED_TRACE(name);
    if (file.extension() == ".bad") {
      EXPECT_THAT(cirno({name}), Exits(2, testing::_, StartsWith(name + ':')));
      EXPECT_EQ(cirno({"validate", name}).exit_code, 1);
    } else if (file.extension() == ".in") {
      const bool odd = file.stem() == "lower-case" || file.stem() == "utf16";
      EXPECT_EQ(cirno({"validate", name}).exit_code, odd ? 1 : 0);
      EXPECT_THAT(cirno({name}), Prints(read_file(file.replace_extension(".out"))));
      ++cases;
    }
  }
  EXPECT_GE(cases, 2);
}

}  // namespace
}  // namespace cirno::test
