#include <gmock/gmock.h>

#include "base/strings.h"
#include "p7506/diagnose/prediction.h"
#include "p7506/formats/log.h"
#include "p7506/generate/spare_cards.h"
#include "p7506/problem/check.h"
#include "report/text_report.h"
#include "support/fake_program.h"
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
      {log + "done\n", "debug-output"},
      {log + "\ndone\n", "debug-output"},
      {replaced(replaced(log, "Round 1:\n", ""), "Round 2:\n", "") + "Round 1:\nRound 2:\n",
       "out-of-order"},
      {replaced(log, "game.\n", "game."), "line-break"},
      {replaced(log, "\n", "\r"), "line-break"},
      {kGame, "swapped"},
      {"17\nYES\n", "other-problem"},
      {kGame + log, "console-text"},
      {"D:\\oi>my.exe\n" + replaced(kGame, "A5\n", "A5") + log + "\nD:\\oi>", "console-text"},
      {log + "\n------\nProcess exited after 1 seconds with return value 0\n", "console-text"},
      {log + "\xC7\xEB\xB0\xB4\xC8\xCE\xD2\xE2\xBC\xFC\xBC\xCC\xD0\xF8. . .", "console-text"},
      {replaced(log, "p=90", "p=\u200B90"), "invisible-character"}};
  for (const auto& [output, advice] : outputs) {
    EXPECT_EQ(check_output(game, output).fault.value().diagnosis.mistakes.empty(),
              advice != "line-break")
        << output;
    EXPECT_THAT(text_of_check(check_output(game, output).fault, {}),
                testing::Not(
                    testing::AnyOf(testing::HasSubstr("No known"), testing::HasSubstr("\n    ["))));
    EXPECT_THAT(check_output(game, output).fault.value().hints,
                ElementsAre(testing::Field(&Hint::id, advice)))
        << output;
  }
}

TEST(Check, ACutOutputEndsEarlyThoughAConsolesLinesFollow) {
  for (const std::size_t length : {9, 15}) {
    const std::string output =
        std::string(kLog, length) +
        "\n--------\nProcess exited after 1 seconds with return value 3221225477\n";
    EXPECT_THAT(check_output(parse(kGame), output).fault.value().hints,
                ElementsAre(testing::Field(&Hint::id, "ends-early"),
                            testing::Field(&Hint::id, "console-text")));
  }
}

TEST(Check, AFaultShowsThroughWhatAConsoleAddsAndTakes) {
  const std::string input =
      "2 2 12\nA B9 B9 B9\nB D2 D2 D2\nE99 E99 A99 A99 A99 A99 A99 A99 A99 A99 A99 A99\n";
  const Game game = with_ample_spare(parse(input));
  const std::string wrong = predicted_log(game, truncating_division());
  const std::string right = log_text(game);
  const auto hints_on = [&](const std::string& output) {
    std::vector<std::string_view> ids;
    const Fault fault = check_output(game, output).fault.value();
    ids.reserve(fault.hints.size());
    for (const Hint& hint : fault.hints) ids.push_back(hint.id);
    return ids;
  };
  const std::size_t after_fault = wrong.find('\n', wrong.find("p=-4")) + 1;
  for (const std::string& output :
       {"D:\\oi>my.exe\n" + wrong, input_text(game) + wrong + "\nD:\\oi>",
        "(base) PS C:\\oi> python a.py\n" + wrong, "C:\\Py\\python.exe C:\\a.py\n" + wrong,
        wrong.substr(0, after_fault), wrong.substr(0, after_fault + 5)}) {
    const Fault fault = check_output(game, output).fault.value();
    EXPECT_EQ(fault.account.difference.value().line, 3U) << output;
    EXPECT_THAT(fault.diagnosis.ids(), ElementsAre("division-truncates")) << output;
  }
  for (std::size_t lost = right.find("used"); lost < right.find("Round 2"); ++lost) {
    EXPECT_THAT(hints_on(right.substr(lost)), ElementsAre("start-missing")) << lost;
    EXPECT_EQ(check_output(game, right.substr(lost)).fault.value().account.rule, "");
  }
  EXPECT_THAT(hints_on(right.substr(right.find("used")) + "Round 3:\n"),
              ElementsAre("start-missing"));
  const std::string late_slip = replaced(right, "Round 2:", "Round 3:").substr(right.find("used"));
  EXPECT_EQ(check_output(game, late_slip).fault.value().account.difference.value().actual,
            "Round 3:");
  for (const char* prompt : {"me@pc:~$ ", "%", "Press any key to continue . . ."})
    EXPECT_THAT(hints_on(right.substr(0, right.size() - 1) + prompt), ElementsAre("console-text"))
        << prompt;
  EXPECT_THAT(hints_on(right.substr(right.find('\n') + 1)), testing::IsEmpty());
  EXPECT_THAT(hints_on("Round 1:\nA used C2,now p=0.\n"), ElementsAre("other-input"));
}

TEST(Check, FitsAMisreadingWhoseLastLoserHasNoCardsLeftToDraw) {
  const Game game = parse("2 1 4 A A99 A99 A99 B A1 A1 A1 A99 A99 A99 A99");
  const Diagnosis check =
      check_output(game, "Round 1:\nA used A99,now p=99.\nB used A1,now p=100.\nA lost the game.\n")
          .fault.value()
          .diagnosis;
  EXPECT_THAT(check.ids(), ElementsAre("limit"));
}

TEST(Check, AnOutputCutAnywhereEndsEarly) {
  const std::string_view log = kLog;
  for (std::size_t size = 1; size + 1 < log.size(); ++size) {
    const Fault fault = check_output(parse(kGame), log.substr(0, size)).fault.value();
    EXPECT_THAT(fault.hints, ElementsAre(testing::Field(&Hint::id, "ends-early"))) << size;
    EXPECT_TRUE(fault.diagnosis.mistakes.empty()) << size;
  }
}

TEST(Check, AWrongLogInAConsoleIsNotCalledRight) {
  const std::string output = kGame + replaced(kLog, "p=90", "p=91") + "Press any key to continue";
  const std::string text = text_of_check(check_output(parse(kGame), output).fault, {});
  EXPECT_THAT(text,
              AllOf(testing::HasSubstr("p=91"), testing::Not(testing::HasSubstr("is right"))));
}

TEST(CheckWithoutSearch, ALongOutputGetsOnlyTheHintThatNeedsNoReplay) {
  const Game game =
      parse("1 1 5010\nAnn E0 E0 E0\n" + replaced(std::string(5000, 'x'), "x", "E0 ") +
            replaced(std::string(10, 'x'), "x", "A99 "));
  const std::string log = log_text(game);
  const auto hints = [&](const std::string& output, Depth depth) {
    return check_output(game, output, depth).fault.value().hints.size();
  };
  EXPECT_EQ(hints(log.substr(0, log.size() - 30), Depth::Quick), 1U);
  EXPECT_EQ(hints(log + "done\n", Depth::Quick), 0U);
  EXPECT_EQ(hints(log + "done\n", Depth::Thorough), 1U);
}

}  // namespace
}  // namespace cirno::test
