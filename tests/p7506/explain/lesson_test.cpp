#include <gmock/gmock.h>

#include "base/terminal_text.h"
#include "p7506/explain/lesson.h"
#include "p7506/explain/wrong_line_text.h"
#include "p7506/formats/log.h"
#include "p7506/rules/rule_names.h"
#include "support/games.h"

namespace cirno::test {
namespace {

TEST(Lesson, EveryMisreadingAndClauseHasOneThatFitsAScreen) {
  for (const Misreading& misreading : misreadings()) {
    const Lesson lesson = lesson_on(misreading.id).value();
    EXPECT_EQ(lesson.mistake.misreading, &misreading);
    EXPECT_LE(lesson.wrong_line.number, 10U) << misreading.id;
    Sheet sheet;
    add_lesson(sheet, lesson);
    EXPECT_THAT(terminal_text(sheet, {}), testing::HasSubstr("  with the mistake\n"))
        << misreading.id;
  }
  for (std::size_t clause = 0; clause < kClauseCount; ++clause) {
    const auto is_on_it = [&](const Misreading& misreading) {
      return index(misreading.clause) == clause;
    };
    EXPECT_TRUE(std::any_of(misreadings().begin(), misreadings().end(), is_on_it)) << clause;
  }
  EXPECT_EQ(lesson_on("next-player").value().mistake.misreading->id, "turn-late");
  EXPECT_FALSE(lesson_on("gone"));
}

TEST(SideBySide, StartsAtTheRoundBeforeAndMarksWhatDiffers) {
  const Game game = parse("2 3 12 Ann A99 A99 A99 Bob A99 A99 A99" + repeated(" A99", 12));
  const std::string log = log_text(game);
  const auto wrong = find_wrong_line(
      game, replaced(log, "3:\nAnn used A99,now p=99", "3:\nAnn used A99,now p=98"));
  Sheet sheet;
  sheet.add(difference_in(game, log, wrong.value()));
  const std::string text = terminal_text(sheet, {.colour = true});
  EXPECT_THAT(
      text, AllOf(testing::Not(testing::HasSubstr("Round 1")), testing::HasSubstr("   4  Round 2:"),
                  testing::HasSubstr("p=9\x1B[1;31m8\x1B[0m.")));
}

}  // namespace
}  // namespace cirno::test
