#include <gmock/gmock.h>

#include "p7506/explain/explain.h"
#include "support/games.h"

namespace cirno::test {
namespace {

using testing::HasSubstr;

std::string explanation_of(std::string_view input, const Focus& focus = {},
                           Language language = Language::English) {
  std::string text;
  write_explanation(parse(input), focus, language, sink_into(text));
  return text;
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

}  // namespace
}  // namespace cirno::test
