#include <gmock/gmock.h>

#include "support/games.h"
#include "text/explain.h"
#include "text/jsonl.h"
#include "text/log.h"
#include "text/printable.h"

namespace cirno::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

std::string jsonl_of(std::string_view input) {
  std::string text;
  write_jsonl(parse(input), sink_into(text));
  return text;
}

std::string explanation_of(std::string_view input, const Focus& focus = {},
                           Language language = Language::English) {
  std::string text;
  write_explanation(parse(input), focus, language, sink_into(text));
  return text;
}

TEST(Log, SpellsEveryPThatThePreparedPiecesCoverAndTheNextOnes) {
  constexpr int kDepth = 10'099 + 20;
  const Game game = parse("1 1 1\nAnn E99 PASS PASS\n" + repeated("B1 ", kDepth));
  std::string expected = "Round 1:\nAnn used E99,now p=99.\n";
  for (int p = 98; p >= 99 - kDepth; --p)
    expected += "Ann used B1,now p=" + std::to_string(p) + ".\n";
  EXPECT_TRUE(log_text(game) == expected);
}

TEST(Log, KeepsNamesOfEveryLengthAcrossFullBuffers) {
  for (const std::size_t length : {1, 20, 24, 25, 26, 27, 255}) {
    const std::string name(length, 'x');
    EXPECT_TRUE(log_text(parse(long_game(6000, name))) ==
                "Round 1:\n" + name + " used A99,now p=99.\n" +
                    repeated(name + " used PASS,now p=99.\n", 6000) + name + " lost the game.\n")
        << length;
  }
}

TEST(Jsonl, HasOneEventForEachLineOfTheLog) {
  EXPECT_EQ(jsonl_of(kGame), R"({"event":"round","line":1,"round":1}
{"event":"play","line":2,"round":1,"seat":1,"player":"Ann","card":"A49","p":49,"clause":"highest","drew":"A99"}
{"event":"play","line":3,"round":1,"seat":2,"player":"Bob","card":"E99","p":99,"clause":"highest","drew":"A99"}
{"event":"play","line":4,"round":1,"seat":1,"player":"Ann","card":"B9","p":90,"clause":"highest","drew":"A99"}
{"event":"loss","line":5,"round":1,"seat":2,"player":"Bob","p":90,"drew":["A99","A19","A49"]}
{"event":"round","line":6,"round":2}
{"event":"play","line":7,"round":2,"seat":2,"player":"Bob","card":"A99","p":99,"clause":"highest","drew":"A99"}
{"event":"play","line":8,"round":2,"seat":1,"player":"Ann","card":"TURN","p":99,"clause":"escape","drew":"A99"}
{"event":"loss","line":9,"round":2,"seat":2,"player":"Bob","p":99,"drew":["A1","A2","A5"]}
)");
}

TEST(Jsonl, ListsOnlyTheCardsThatWereThereToDraw) {
  EXPECT_THAT(jsonl_of(replaced(kGame, " A2 A5", "")), EndsWith("\"drew\":[\"A1\"]}\n"));
  EXPECT_THAT(jsonl_of(replaced(kGame, " A1 A2 A5", "")), EndsWith("\"drew\":[]}\n"));
  EXPECT_THAT(jsonl_of("1 1 1\nAnn A1 A1 A1\nA1"), EndsWith("\"drew\":null}\n"));
}

TEST(Jsonl, StaysJsonWhateverTheName) {
  EXPECT_THAT(jsonl_of(long_game(2, "a\"b\\c琪")), HasSubstr(R"("player":"a\"b\\c琪")"));
  EXPECT_THAT(jsonl_of(long_game(2, "\xE7\xF7")), HasSubstr(R"("player":"\\xE7\\xF7")"));
}

TEST(Explanation, ShowsTheHandTheResultsTheClauseAndTheDraw) {
  EXPECT_EQ(explanation_of(kGame, {.round = {}, .line = 4}),
            "line 4: Ann used B9,now p=90.\n"
            "    Ann (seat 1) to move: p = 99, clockwise.\n"
            "      A99    -> 198, over 99\n"
            "    * B9     -> 90\n"
            "      TURN   -> escape\n"
            "    [highest] B9 gives the largest safe p.\n"
            "    She draws A99.\n");
}

TEST(Explanation, OfTheWholeIsThatOfItsRoundsAndOfItsLines) {
  std::string by_round;
  std::string by_line;
  for (const std::uint32_t round : {1, 2}) by_round += explanation_of(kGame, {round, {}}) + '\n';
  for (std::size_t line = 1; line <= 9; ++line) by_line += explanation_of(kGame, {{}, line}) + '\n';
  EXPECT_EQ(by_round, explanation_of(kGame) + '\n');
  EXPECT_EQ(by_line, by_round);
}

TEST(Explanation, NamesTheRivalInATieAndWhatFollows) {
  const std::string text =
      explanation_of("2 1 1\nAnn DOUBLE DOUBLE DOUBLE\nBob C2 D2 E0\nA1 A1", {{}, 3});
  EXPECT_THAT(text, HasSubstr("p = 0, clockwise, under DOUBLE."));
  EXPECT_THAT(text, HasSubstr("[lowest-tie] D2 ties with C2 and E0 for the smallest p"));
  EXPECT_THAT(text, HasSubstr("she moves again"));
}

TEST(Printable, SpellsOutWhatATerminalWouldObeyOrHide) {
  EXPECT_EQ(printable("a\x1B[0m\t\x7F\xC0\x80\u200B琪"), "a\\x1B[0m\\t\\x7F\\xC0\\x80\\u200B琪");
  EXPECT_EQ(excerpt("琪露诺", 6), "琪露诺");
  EXPECT_EQ(excerpt("琪露诺", 5), "琪露...");
}

TEST(Wrapping, IndentsAndKeepsChinesePunctuationOffTheStartOfALine) {
  EXPECT_EQ(wrapped(repeated("word ", 16), "1: "),
            "1: word" + repeated(" word", 14) + "\n   word\n");
  EXPECT_EQ(wrapped(repeated("牌", 39) + "。"), repeated("牌", 38) + "\n牌。\n");
}

}  // namespace
}  // namespace cirno::test
