#include <gmock/gmock.h>

#include "judge/compare.h"
#include "p7506/survey/survey.h"
#include "support/fake_program.h"

namespace cirno::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

// Each fault's name, or else what was said of it.
std::vector<std::string> surveyed(const FakeProgram::Behaviour& behaviour, std::uint64_t seed = 1) {
  FakeProgram program(behaviour);
  ProgramTester tester(program, {}, kAmple);
  Random random(seed);
  Survey survey(tester, kWholeProblem, random);
  survey.explore(Survey::kMostBatches, [](std::size_t) {});
  std::vector<std::string> said;
  for (std::size_t cause = survey.causes().list().size(); cause-- > 0;) {
    const std::optional<SurveyedFault> fault = survey.confirm(cause);
    if (!fault) continue;

    said.push_back(fault->misreading ? formatted("{}: {}", fault->misreading->ids().front(),
                                                 fault->misreading->parts.front().form.as_if.en)
                                     : fault->diagnosis.description.en);
  }
  return said;
}

std::vector<std::string> surveyed(const RuleVariant& variant) {
  return surveyed([&](const Game& game) { return played(game, variant); });
}

TEST(Survey, FindsNothingInARightProgram) { EXPECT_THAT(surveyed(RuleVariant{}), ElementsAre()); }

TEST(Survey, TellsFourFaultsApart) {
  RuleVariant variant = truncating_division();
  variant.keeps_direction = true;
  variant.second_card_missing = true;
  variant.effects[index(Card::B19)].addend = -9;
  EXPECT_THAT(
      surveyed(variant),
      UnorderedElementsAre(HasSubstr("division-truncates"), HasSubstr("direction-kept"),
                           HasSubstr("second-card-missing"), HasSubstr("B19 subtracts 9.")));
}

TEST(Survey, SaysThatANameHoldsInOneModeOnly) {
  RuleVariant variant;
  variant.in(Phase::UnderDouble).division_truncates = true;
  EXPECT_THAT(surveyed(variant),
              ElementsAre("division-truncates: D2 rounded toward zero under DOUBLE"));
}

TEST(Survey, DoesNotSplitOneFaultIntoTheMisreadingsThatItIncludes) {
  RuleVariant variant;
  variant.in(Phase::UnderDouble) = variant.in(Phase::Normal);
  variant.second_card_missing = true;
  variant.cancels_double = {Card::Pass, Card::Turn};
  EXPECT_THAT(surveyed(variant), ElementsAre(HasSubstr("DOUBLE has no effect on the next player")));
}

TEST(Survey, KeepsAMistakeOfDesignWholeBesideOtherFaults) {
  RuleVariant variant = truncating_division();
  variant.keeps_direction = true;
  variant.in(Phase::UnderDouble) = variant.in(Phase::Normal);
  variant.second_card_missing = true;
  variant.cancels_double = {Card::Pass, Card::Turn};
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    EXPECT_THAT(surveyed([&](const Game& game) { return played(game, variant); }, seed),
                UnorderedElementsAre(HasSubstr("DOUBLE has no effect"), HasSubstr("direction-kept"),
                                     "division-truncates: D2 rounded toward zero"))
        << seed;
  }
}

TEST(Survey, StatesNoConditionWhoseOppositeFailsToo) {
  // A lone player loses DOUBLE when she plays an escape card under it.
  RuleVariant alone;
  alone.cancels_double = {Card::Pass, Card::Turn, Card::Double};
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    EXPECT_THAT(surveyed(
                    [&](const Game& game) {
                      return played(game, game.deal.players() == 1 ? alone : RuleVariant{});
                    },
                    seed),
                ElementsAre(Not(HasSubstr("in the hand"))))
        << seed;
  }
}

TEST(Survey, TellsFaultsApartThatPrintTheSameFirstWrongLine) {
  RuleVariant variant = truncating_division();
  variant.in(Phase::UnderDouble).ignores_turn = true;
  EXPECT_THAT(surveyed(variant),
              UnorderedElementsAre(HasSubstr("division-truncates"),
                                   HasSubstr("TURN under DOUBLE does not change the direction")));
  variant.in(Phase::UnderDouble).ignores_turn = false;
  variant.in(Phase::UnderDouble).turns_late = true;
  EXPECT_THAT(surveyed(variant),
              UnorderedElementsAre(HasSubstr("division-truncates"), HasSubstr("turn-late")));
}

TEST(Survey, GivesNoNameThatHoldsForOneLineOnly) {
  const auto behaviour = [](const Game& game) {
    RunResult run = played(game, truncating_division());
    if (const auto wrong = first_difference(log_text(game), run.output)) {
      std::size_t end = 0;
      for (std::size_t line = 0; line < *wrong; ++line) end = run.output.find('\n', end) + 1;
      run.output.insert(end, "Nobody lost the game.\n");
    }
    return run;
  };
  EXPECT_THAT(surveyed(behaviour), ElementsAre(""));
}

TEST(Survey, DescribesAFaultWithoutAModelByWhereItShows) {
  const auto behaviour = [](const Game& game) {
    std::string log;
    Move previous;
    for_each_move(game.deal, [&](const Move& move, std::size_t /*line*/) {
      if (previous.loses()) log += round_line(move.at.round) + '\n';
      const bool slips = previous.card == Card::Turn && move.at.phase == Phase::UnderDouble;
      log += move_line(slips ? "Nobody" : game.names[move.at.seat], move) + '\n';
      previous = move;
      return true;
    });
    return RunResult{.output = log};
  };
  EXPECT_THAT(surveyed(behaviour),
              ElementsAre(AllOf(HasSubstr("the last card was TURN"), HasSubstr("under DOUBLE"))));
}

}  // namespace
}  // namespace cirno::test
