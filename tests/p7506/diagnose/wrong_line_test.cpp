#include <gmock/gmock.h>

#include "p7506/diagnose/wrong_line.h"
#include "p7506/rules/rule_names.h"
#include "support/games.h"

namespace cirno::test {
namespace {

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
