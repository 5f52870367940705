#include <gmock/gmock.h>

#include "stress/check.h"
#include "support/games.h"

namespace cirno::test {
namespace {

using testing::ElementsAre;

TEST(Check, GivesAdviceThatIsNotAboutTheRules) {
  const Game game = parse(kGame);
  const std::string log = kLog;
  const std::vector<std::pair<std::string, std::string_view>> outputs = {
      {"", "no-output"},
      {"Round 1:\n", "ends-early"},
      {"\xEF\xBB\xBF" + log, "byte-order-mark"},
      {"n=2\n" + log, "debug-output"},
      {replaced(log, "Bob used", "[2] Bob used"), "debug-output"},
      {log + "done\n", "debug-output"}};
  for (const auto& [output, advice] : outputs) {
    EXPECT_THAT(check_output(game, output).faults.at(0).hints,
                ElementsAre(testing::Field(&Hint::id, advice)))
        << output;
  }
}

TEST(Check, FitsAMisreadingWhoseLastLoserHasNoCardsLeftToDraw) {
  const Game game = parse("2 1 4 A A99 A99 A99 B A1 A1 A1 A99 A99 A99 A99");
  const Diagnosis check =
      check_output(game, "Round 1:\nA used A99,now p=99.\nB used A1,now p=100.\nA lost the game.\n")
          .faults.at(0)
          .diagnosis;
  ASSERT_TRUE(check.hypothesis);
  EXPECT_THAT(check.hypothesis->ids(), ElementsAre("limit"));
}

}  // namespace
}  // namespace cirno::test
