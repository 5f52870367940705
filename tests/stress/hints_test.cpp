#include <gmock/gmock.h>

#include "report/text_report.h"
#include "stress/stress.h"
#include "support/fake_program.h"

namespace cirno::test {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Seen {
  Fault fault;
  std::string hints;
  std::string text;
};

Seen examined(FakeCompiler& compiler) {
  const Report report = stress_test(compiler, {.seed = 1, .quick = true}, [](const Progress&) {});
  Seen seen{report.faults.at(0), "",
            replaced(replaced(text_report(report, {}), "\n      ", " "), "\n", " ")};
  for (const Hint& hint : seen.fault.hints) seen.hints += hint.id;
  return seen;
}

Seen examined(FakeProgram::Behaviour behaviour, const ProgramFacts& facts = {}) {
  FakeProgram program(std::move(behaviour));
  FakeCompiler compiler(&program);
  compiler.facts = facts;
  return examined(compiler);
}

// Takes that many microseconds, and is stopped at a second.
RunResult timed(const Game& game, double microseconds) {
  RunResult run = microseconds > 1e6 ? RunResult{.ending = RunEnding::CpuLimit} : played(game);
  run.cpu_time = std::chrono::microseconds(static_cast<std::int64_t>(microseconds));
  return run;
}

TEST(Hints, AProgramThatFailsByChanceIsFlakyAndNoMore) {
  for (const std::uint32_t one_in : {2, 8, 50}) {
    Random luck(one_in);
    const Seen seen = examined([&](const Game& game) {
      return luck.one_in(one_in) ? RunResult{.output = "x"} : played(game);
    });
    EXPECT_EQ(seen.hints, "flaky");
    EXPECT_EQ(seen.fault.diagnosis.status, Diagnosis::Status::Unsteady);
    EXPECT_FALSE(seen.fault.size);
  }
}

TEST(Hints, AProgramThatGoesByTheSecondLosesItsName) {
  FakeProgram program([&](const Game& game) {
    return played(game, program.now / std::chrono::seconds(1) % 2 == 0 ? truncating_division()
                                                                       : RuleVariant{});
  });
  FakeCompiler compiler(&program);
  compiler.facts.may_read_clock = true;
  const Seen seen = examined(compiler);
  EXPECT_EQ(seen.hints, "flaky");
  EXPECT_FALSE(seen.fault.diagnosis.hypothesis);
}

TEST(Hints, ATimeoutIsPutDownToWhatWasMeasured) {
  const auto cards = [](const Game& game) { return static_cast<double>(game.deal.deck.size()); };
  EXPECT_THAT(
      examined([&](const Game& game) { return timed(game, cards(game) * cards(game) / 1e4); }).text,
      HasSubstr("front of a vector"));
  EXPECT_THAT(examined([&](const Game& game) { return timed(game, 30'000 + 5 * cards(game)); },
                       {.kind = ProgramKind::Python})
                  .text,
              AllOf(HasSubstr("in step with the deck"), HasSubstr("--time-limit"),
                    Not(HasSubstr("pop(0)"))));
  const auto chatty = [&](const Game& game) {
    RunResult run = timed(game, 5 * cards(game));
    run.all_error_bytes = 10 * game.deal.deck.size();
    return run;
  };
  EXPECT_THAT(examined(chatty).text, AllOf(HasSubstr("standard error"), Not(HasSubstr("vector"))));
}

TEST(Hints, AWrongChoiceBelowZeroIsNotAlwaysASearchFromZero) {
  const Seen seen = examined([](const Game& game) {
    const bool fooled = contains(log_text(game), "used B1,now p=-1.");
    return fooled ? RunResult{.output =
                                  replaced(log_text(game), "used B1,now p=-1.", "lost the game.")}
                  : played(game);
  });
  EXPECT_EQ(seen.hints, "");
}

TEST(Hints, TooSlowToAskIsSaidAndNothingIsDenied) {
  FakeProgram program([](const Game& game) { return played(game, truncating_division()); },
                      std::chrono::seconds(25));
  FakeCompiler compiler(&program);
  EXPECT_THAT(examined(compiler).text,
              AllOf(HasSubstr("inconclusive"), HasSubstr("cut short"), Not(HasSubstr("No known"))));
}

}  // namespace
}  // namespace cirno::test
