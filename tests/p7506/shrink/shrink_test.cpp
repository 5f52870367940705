#include <gmock/gmock.h>

#include "p7506/diagnose/wrong_line.h"
#include "p7506/formats/game_file.h"
#include "p7506/formats/validate.h"
#include "p7506/generate/generate.h"
#include "p7506/generate/spare_cards.h"
#include "p7506/shrink/shrink.h"
#include "support/fake_program.h"

namespace cirno::test {
namespace {

// Misprints every B19, and every loss: the second shows on the very shortest game.
RunResult two_faults(const Game& game) {
  return {.output =
              replaced(replaced(log_text(game), "B19,now p=", "B19,now p=1"), " lost", " lose")};
}

TEST(Shrink, HoldsOneFailureFixed) {
  FakeProgram program(two_faults);
  ProgramTester tester(program, {}, kAmple);
  int shrunk = 0;
  for (std::uint64_t seed = 0; shrunk < 5; ++seed) {
    const Game game = generate({.seed = seed, .profile = Profile::Subtask1});
    const GameFailure failure{game, *tester.test_one(game)};
    if (find_wrong_line(game, failure.trial.run.output)->clause != Clause::CardEffect) continue;
    ++shrunk;
    Random random(seed);
    const GameFailure small = drop_spare_cards(
        shrink(failure, same_symptom(failure), {tester, kWholeProblem, random, 40}), tester);
    EXPECT_THAT(*find_wrong_line(small.game, small.trial.run.output)->expected,
                testing::HasSubstr("B19"));
    EXPECT_LE(small.game.deal.deck.size(), 8U) << seed;
    EXPECT_FALSE(validate(source_of(input_text(small.game))));
  }
}

TEST(Shrink, KeepsOnlyTheSpareCardsThatTheFailureNeeds) {
  for (const std::size_t needed : {11, 14, 40}) {
    FakeProgram program([&](const Game& game) {
      return RunResult{.exit_code = game.deal.deck.size() < needed ? 1 : 0, .output = "wrong"};
    });
    ProgramTester tester(program, {}, kAmple);
    const Game roomy = with_spare_cards(parse(kGame), 50);
    EXPECT_EQ(drop_spare_cards({roomy, *tester.test_one(roomy)}, tester).game.deal.deck.size(),
              needed);
  }
}

TEST(Shrink, RefusesAGameThatPasses) {
  FakeProgram program(two_faults);
  ProgramTester tester(program, {}, kAmple);
  Random random(1);
  EXPECT_THROW(shrink({parse(kGame), {}}, any_wrong_answer, {tester, kWholeProblem, random, 1}),
               std::logic_error);
}

}  // namespace
}  // namespace cirno::test
