#include <gmock/gmock.h>

#include <set>

#include "lab/check.h"
#include "lab/compare.h"
#include "lab/diagnose.h"
#include "lab/generate.h"
#include "lab/prediction.h"
#include "lab/schedule.h"
#include "lab/shrink.h"
#include "support/games.h"
#include "text/clauses.h"
#include "text/validate.h"

namespace cirno::test {
namespace {

using testing::ElementsAre;

TEST(Compare, IgnoresWhatLuoguIgnores) {
  for (const char* same :
       {"a b\nc\n", "a b  \r\nc \r\n", "a b\nc", "a b\nc\n\n\n", "a b\nc\n  \n"}) {
    EXPECT_EQ(first_difference("a b\nc\n", same), std::nullopt) << same;
  }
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

TEST(Compare, BareTextKeepsOnlyWordsAndNumbers) {
  EXPECT_EQ(bare("Al used B9， now p = -9。\r\n"), bare("AL USED b9,now p=-9."));
  EXPECT_EQ(bare("Round 1\xA3\xBA"), bare("Round 1:"));
  EXPECT_NE(bare("p=-9"), bare("p=9"));
  EXPECT_NE(bare("灵梦 lost"), bare("魔理沙 lost"));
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
       }) {
    const std::optional<WrongLine> wrong =
        find_wrong_line(game, replaced(kLog, change.from, change.to));
    ASSERT_TRUE(wrong) << change.to;
    EXPECT_EQ(wrong->number, change.line) << change.to;
    EXPECT_EQ(id(wrong->clause), id(change.clause)) << change.to;
  }
  EXPECT_FALSE(find_wrong_line(game, kLog));
}

TEST(Reading, UnbentIsTheOfficialRules) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    const Game game = generate({.seed = seed});
    EXPECT_EQ(predicted_log(game, {}), log_text(game)) << seed;
  }
}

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
    EXPECT_THAT(check_output(game, output).advice, ElementsAre(testing::Field(&Advice::id, advice)))
        << output;
  }
}

TEST(Check, FitsAMisreadingWhoseLastLoserHasNoCardsLeftToDraw) {
  const Game game = parse("2 1 4 A A99 A99 A99 B A1 A1 A1 A99 A99 A99 A99");
  const Check check = check_output(
      game, "Round 1:\nA used A99,now p=99.\nB used A1,now p=100.\nA lost the game.\n");
  ASSERT_TRUE(check.hypothesis);
  EXPECT_THAT(check.hypothesis->ids(), ElementsAre("limit"));
}

class EveryMisreading : public testing::TestWithParam<std::size_t> {};

// The wrong solutions show that the likeliest forms are modelled truly. This shows that the rarer
// ones are found, told apart and shrunk.
TEST_P(EveryMisreading, IsFoundNamedAndShrunkInItsOtherForms) {
  const Misreading& misreading = misreadings()[GetParam()];
  const Schedule schedule(GetParam(), kWholeProblem);
  Random random(GetParam());
  const std::size_t forms = misreading.forms.size();
  for (const std::size_t form : std::set{forms / 3, forms / 2, forms > 20 ? 0 : forms - 1}) {
    SCOPED_TRACE(misreading.forms[form].as_if.en);
    const Tester program =
        tester_for(Hypothesis{{{&misreading, misreading.forms[form]}}, {}}.reading());
    Failure failure;
    for (std::size_t number = 0; failure.trial.verdict == Verdict::AC; ++number) {
      ASSERT_LT(number, 1000U);
      failure.game = schedule.game(number);
      failure.trial = program({&failure.game, 1}, [](const Trial&) { return true; }).front();
    }
    const std::optional<Diagnosis> diagnosis =
        diagnose(failure.game, program, kWholeProblem, random);
    ASSERT_TRUE(diagnosis);
    EXPECT_THAT(diagnosis->hypothesis.ids(), ElementsAre(misreading.id));
    const Game small = shrink(failure, program, 300, kWholeProblem, random).game;
    EXPECT_FALSE(validate(source_of(input_text(small))));
    EXPECT_LE(small.deal.players(), 3U);
    EXPECT_LE(small.deal.deck.size(), 15U);
  }
}

// The last is `format`, which bends no hook.
INSTANTIATE_TEST_SUITE_P(, EveryMisreading,
                         testing::Range<std::size_t>(0, misreadings().size() - 1),
                         [](const auto& info) {
                           return replaced(misreadings()[info.param].id, "-", "_");
                         });

TEST(Diagnose, FindsAFloorThatIsNoRoundNumber) {
  const Tester program =
      tester_for(Hypothesis{{{&floor_misreading(), floor_forms(-666).front()}}, {}}.reading());
  Random random(1);
  const auto diagnosis =
      diagnose(generate({.profile = Profile::Negative}), program, kWholeProblem, random);
  ASSERT_TRUE(diagnosis);
  EXPECT_THAT(diagnosis->hypothesis.ids(), ElementsAre("low-p-ignored"));
}

TEST(Diagnose, NamesNothingForAFaultThatOnlyLooksLikeAMisreading) {
  // Truncates, but only with two players.
  Reading truncating;
  truncating.division_truncates = true;
  const Tester program = [&](std::span<const Game> games, const StopAt& stop) {
    std::vector<Trial> trials;
    for (const Game& game : games) {
      trials.push_back(
          tester_for(game.deal.players() == 2 ? truncating : Reading{})({&game, 1}, stop).front());
    }
    return trials;
  };
  const Game game = parse("2 1 6 A B9 B9 B9 B D2 C2 C2 A99 A99 A99 A99 A99 A99");
  ASSERT_TRUE(check_output(game, predicted_log(game, truncating)).hypothesis);
  Random random(1);
  EXPECT_FALSE(diagnose(game, program, kWholeProblem, random));
}

}  // namespace
}  // namespace cirno::test
