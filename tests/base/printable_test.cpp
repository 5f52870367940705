#include <gmock/gmock.h>

#include "base/printable.h"
#include "base/stream.h"
#include "support/games.h"

namespace cirno::test {
namespace {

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

TEST(ReadUpTo, KeepsEveryByteAcrossBlocksAndStopsOnePastTheLimit) {
  const std::string text = repeated("0123456789abcde", 200'000);
  EXPECT_EQ(read_up_to(in_chunks(text, 50'001), text.size()), text);
  EXPECT_EQ(read_up_to(source_of(text), 2'000'000), text.substr(0, 2'000'001));
}

}  // namespace
}  // namespace cirno::test
