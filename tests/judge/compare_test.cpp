#include <gmock/gmock.h>

#include "judge/compare.h"
#include "support/games.h"

namespace cirno::test {
namespace {

TEST(Compare, IgnoresWhatLuoguIgnores) {
  for (const char* same :
       {"a b\nc\n", "a b  \r\nc \r\n", "a b\nc", "a b\nc\n\n\n", "a b\nc\n  \n"}) {
    EXPECT_EQ(first_difference("a b\nc\n", same), std::nullopt) << same;
  }
}

TEST(Compare, IgnoresNulAtTheEndOfALineAndNowhereElse) {
  using namespace std::string_view_literals;
  EXPECT_EQ(first_difference("a\nb\n", "a\0\nb\n\0\0"sv), std::nullopt);
  EXPECT_EQ(first_difference("a\nb\n", "a\n\0b\n"sv), 2U);
}

TEST(Compare, FindsWhatLuoguDoesNot) {
  const std::vector<std::pair<const char*, std::size_t>> outputs = {{"a b\t\nc\n", 1},
                                                                    {"a b\nC\n", 2},
                                                                    {" a b\nc\n", 1},
                                                                    {"\na b\nc\n", 1},
                                                                    {"a b\n\nc\n", 2},
                                                                    {"a  b\nc\n", 1},
                                                                    {"\xEF\xBB\xBF"
                                                                     "a b\nc\n",
                                                                     1},
                                                                    {"", 1},
                                                                    {"a b\n", 2},
                                                                    {"a b\nc\nd\n", 3},
                                                                    {"a b\rc\r", 1}};
  for (const auto& [output, line] : outputs)
    EXPECT_EQ(first_difference("a b\nc\n", output), line) << output;
}

TEST(Compare, WithoutLayoutKeepsOnlyWordsAndNumbers) {
  EXPECT_EQ(without_layout("Al used B9， now p = -9。\r\n"),
            without_layout("AL USED b9,now p=-9."));
  EXPECT_EQ(without_layout("Round 1\xA3\xBA"), without_layout("Round 1:"));
  EXPECT_NE(without_layout("p=-9"), without_layout("p=9"));
  EXPECT_NE(without_layout("灵梦 lost"), without_layout("魔理沙 lost"));
}

}  // namespace
}  // namespace cirno::test
