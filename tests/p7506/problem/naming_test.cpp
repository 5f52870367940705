#include <gmock/gmock.h>

#include <set>

#include "p7506/diagnose/fit.h"
#include "p7506/diagnose/prediction.h"
#include "p7506/formats/game_file.h"
#include "p7506/formats/validate.h"
#include "p7506/generate/generate.h"
#include "stress/stress.h"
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

// A program that runs off its deck, or past the limits of p, crashes.
Report quick_report(const std::function<RuleVariant(const Game&)>& variant_for,
                    std::uint64_t seed = 1) {
  FakeProgram program([&](const Game& game) {
    const RuleVariant variant = variant_for(game);
    RunResult run = played(game, variant);
    if (predict(game, variant, [](const LogLine&) { return true; }) != PredictionEnd::Whole)
      run.ending = RunEnding::Crashed;
    return run;
  });
  FakeCompiler compiler(&program);
  return stress_test(GameProblem(), compiler, {.seed = seed, .quick = true});
}

Report quick_report(const Hypothesis::Part& part, std::uint64_t seed = 1) {
  return quick_report([variant = Hypothesis{{part}, {}}.variant()](const Game&) { return variant; },
                      seed);
}

class EveryMisreading : public testing::TestWithParam<std::size_t> {};

// The wrong solutions show that the likeliest forms are modelled truly. This shows that the rarer
// ones are found, told apart and shrunk.
TEST_P(EveryMisreading, IsFoundNamedAndShrunkInItsOtherForms) {
  const Misreading& misreading = misreadings()[GetParam()];

  const std::size_t forms = misreading.forms.size();
  for (const std::size_t form : std::set{forms / 3, forms / 2, forms > 20 ? 0 : forms - 1}) {
    SCOPED_TRACE(misreading.forms[form].as_if.en);
    const Report report = quick_report({&misreading, misreading.forms[form]}, GetParam());
    EXPECT_TRUE(report.diagnosis.confirmed());
    EXPECT_THAT(report.diagnosis.ids(), ElementsAre(misreading.id));
    const Game small = game_of(report.faults.at(0).failure.test);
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
  const Diagnosis diagnosis =
      quick_report({&floor_misreading(), floor_forms(-666).front()}).diagnosis;
  EXPECT_THAT(diagnosis.ids(), ElementsAre("low-p-ignored"));
}

TEST(Diagnose, NamesNothingForAFaultThatOnlyLooksLikeAMisreading) {
  // Truncates, but only with two players.
  const RuleVariant truncating = truncating_division();
  const Game game = parse("2 1 6 A B9 B9 B9 B D2 C2 C2 A99 A99 A99 A99 A99 A99");
  ASSERT_THAT(diagnose(game, predicted_log(game, truncating)).ids(),
              ElementsAre("division-truncates"));
  const Report report = quick_report(
      [&](const Game& dealt) { return dealt.deal.players() == 2 ? truncating : RuleVariant{}; });
  EXPECT_THAT(report.diagnosis.ids(), ElementsAre());
  EXPECT_THAT(report.faults.at(0).diagnosis.ids(), ElementsAre());
}

}  // namespace
}  // namespace cirno::test
