#include <gmock/gmock.h>

#include <set>

#include "p7506/diagnose/diagnose.h"
#include "p7506/diagnose/model_tester.h"
#include "p7506/diagnose/prediction.h"
#include "p7506/formats/game_file.h"
#include "p7506/formats/validate.h"
#include "p7506/generate/generate.h"
#include "p7506/generate/schedule.h"
#include "p7506/shrink/shrink.h"
#include "support/fake_program.h"
#include "support/games.h"

namespace cirno::test {
namespace {

using testing::ElementsAre;

TEST(RuleVariant, UnbentIsTheOfficialRules) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    const Game game = generate({.seed = seed});
    EXPECT_EQ(predicted_log(game, {}), log_text(game)) << seed;
  }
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
    ModelTester program(Hypothesis{{{&misreading, misreading.forms[form]}}, {}}.variant());
    Failure failure;
    for (std::size_t number = 0; failure.trial.verdict == Verdict::AC; ++number) {
      ASSERT_LT(number, 1000U);
      failure.game = schedule.game(number);
      failure.trial = *program.test_one(failure.game);
    }
    const Diagnosis diagnosis = diagnose(failure.game, program, kWholeProblem, random);
    ASSERT_TRUE(diagnosis.confirmed());
    EXPECT_THAT(diagnosis.hypothesis->ids(), ElementsAre(misreading.id));
    const Game small =
        drop_spare_cards(shrink(failure, any_wrong_answer, {program, kWholeProblem, random, 300}),
                         program)
            .game;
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
  ModelTester program(Hypothesis{{{&floor_misreading(), floor_forms(-666).front()}}, {}}.variant());
  Random random(1);
  const auto diagnosis =
      diagnose(generate({.profile = Profile::Negative}), program, kWholeProblem, random);
  ASSERT_TRUE(diagnosis.confirmed());
  EXPECT_THAT(diagnosis.hypothesis->ids(), ElementsAre("low-p-ignored"));
}

TEST(Diagnose, NamesNothingForAFaultThatOnlyLooksLikeAMisreading) {
  // Truncates, but only with two players.
  const RuleVariant truncating = truncating_division();
  FakeProgram fake([&](const Game& game) {
    return played(game, game.deal.players() == 2 ? truncating : RuleVariant{});
  });
  ProgramTester program(fake, {}, kAmple);
  const Game game = parse("2 1 6 A B9 B9 B9 B D2 C2 C2 A99 A99 A99 A99 A99 A99");
  ASSERT_TRUE(diagnose(game, predicted_log(game, truncating)).hypothesis);
  Random random(1);
  EXPECT_FALSE(diagnose(game, program, kWholeProblem, random).hypothesis);
}

}  // namespace
}  // namespace cirno::test
