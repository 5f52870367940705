#include <gmock/gmock.h>

#include "judge/compare.h"
#include "p7506/diagnose/wrong_line.h"
#include "p7506/rules/rule_names.h"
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

TEST(WrongLine, NamesTheClauseThatDecidesIt) {
  struct Change {
    const char* from;
    const char* to;
    std::size_t line;
    Clause clause;
  };
  const Game game = parse(kGame);
  for (const Change& change : std::vector<Change>{
           {"Ann used A49,now p=49", "Ann used B9,now p=-9", 2, Clause::Highest},
           {"B9,now p=90", "B9,now p=91", 4, Clause::CardEffect},
           {"Ann used B9,now p=90", "Ann used B1,now p=98", 4, Clause::Draw},
           {"Ann used B9", "Bob used B9", 4, Clause::NextPlayer},
           {"Bob used A99", "Ann used A99", 7, Clause::RoundStart},
           {"A99,now p=99", "A99,now p=189", 7, Clause::RoundStart},
           {"Ann used TURN,now p=99", "Ann lost the game", 8, Clause::Escape},
           {"Bob lost the game.\nRound", "Bob used A99,now p=189.\nRound", 5, Clause::Loss},
           {"E99,now", "E99, now", 3, Clause::Format},
           {"p=90.", "p=9\u200B0.", 4, Clause::Format},
           {"p=90.", "p=９０.", 4, Clause::Format},
           {"p=90.", "p=90. 3", 4, Clause::Format},
           {"Ann used B9", " used B9", 4, Clause::NextPlayer},
           {"Ann used B9,now p=90", " used ,now p=0", 4, Clause::NextPlayer},
           {"Ann used A49,now p=49", " lost the game", 2, Clause::RoundStart},
           {"Ann used A49", " used A49", 2, Clause::Format},
       }) {
    const std::optional<WrongLine> wrong =
        find_wrong_line(game, replaced(kLog, change.from, change.to));
    ASSERT_TRUE(wrong) << change.to;
    EXPECT_EQ(wrong->number, change.line) << change.to;
    EXPECT_EQ(id(wrong->clause), id(change.clause)) << change.to;
  }
  EXPECT_FALSE(find_wrong_line(game, kLog));
}

}  // namespace
}  // namespace cirno::test
