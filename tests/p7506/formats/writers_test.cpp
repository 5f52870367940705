#include <gmock/gmock.h>

#include "p7506/formats/jsonl.h"
#include "p7506/formats/log.h"
#include "p7506/formats/log_parser.h"
#include "support/games.h"

namespace cirno::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

std::string jsonl_of(std::string_view input) {
  std::string text;
  write_jsonl(parse(input), sink_into(text));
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

TEST(Reworded, KeepsTheMovesOfAnyWordingAndDropsOtherLines) {
  EXPECT_EQ(reworded(kLog), kLog);
  EXPECT_EQ(reworded("n=2\nROUND 0\r\n[3] Ann uses b9， now p = -9\n\nRound lose the game!\n used "
                     ",now p=0.\n"),
            "Round 1:\nAnn used B9,now p=-9.\nRound lost the game.\n used ,now p=0.\n");
}

}  // namespace
}  // namespace cirno::test
