#include <gmock/gmock.h>

#include "p7506/formats/game_file.h"
#include "p7506/formats/validate.h"
#include "report/json_report.h"
#include "report/text_report.h"
#include "stress/stress.h"
#include "support/fake_program.h"

namespace cirno::test {
namespace {

using std::chrono::milliseconds;
using std::chrono::seconds;
using testing::ElementsAre;

RunResult truncating(const Game& game) { return played(game, truncating_division()); }

// No known misreading does this.
RunResult misprinting(const Game& game) {
  return {.output = replaced(log_text(game), "B19,now p=", "B19,now p=1")};
}

Report stress(FakeProgram& program, const StressOptions& options = {.seed = 1, .quick = true}) {
  FakeCompiler compiler(&program);
  return stress_test(GameProblem(), compiler, options);
}

TEST(Loop, PassesARightProgramAndTellsItsProgress) {
  FakeProgram program([](const Game& game) { return played(game); });
  FakeCompiler compiler(&program);
  std::vector<std::size_t> done;
  const Report report = stress_test(GameProblem(), compiler, {.tests = 3, .quick = true},
                                    [&](const Progress& progress) {
                                      if (progress.stage == Progress::Stage::Testing)
                                        done.push_back(progress.done);
                                    });
  EXPECT_EQ(report.verdict(), Verdict::AC);
  EXPECT_EQ(report.tests, 3U);
  EXPECT_GT(std::get<part::Tally>(report.series.coverage.parts().at(0)).rows.at(0).reached, 0U);
  EXPECT_THAT(done, ElementsAre(1, 2, 3));
}

TEST(Loop, ASourceThatDoesNotCompileIsCE) {
  FakeCompiler compiler(nullptr);
  EXPECT_EQ(stress_test(GameProblem(), compiler, {}).verdict(), Verdict::CE);
}

TEST(Loop, NamesAndShrinksAMisreading) {
  FakeProgram program(truncating);
  const Fault fault = stress(program).faults.at(0);
  ASSERT_TRUE(fault.diagnosis.confirmed());
  EXPECT_THAT(fault.diagnosis.ids(), ElementsAre("division-truncates"));
  EXPECT_EQ(fault.account.rule, "card-effect");
  EXPECT_LE(game_of(fault.failure.test).deal.deck.size(), 15U);
  EXPECT_FALSE(validate(source_of(fault.failure.test.input)));
}

TEST(Loop, ASlowProgramGetsTheReportOfAQuickOne) {
  for (const auto behaviour : {truncating, misprinting}) {
    FakeProgram quick(behaviour);
    FakeProgram slow(behaviour, milliseconds(200));
    EXPECT_EQ(text_report(stress(slow), {}), text_report(stress(quick), {}));
    EXPECT_EQ(slow.runs, quick.runs);
  }
}

TEST(Loop, ReachingTheBackstopIsAResultAndSpareCardsStillGo) {
  FakeProgram program(misprinting, seconds(2));
  StressOptions options{.seed = 1, .quick = true};
  options.naming_budget.backstop = options.shrinking_budget.backstop = seconds(9);
  const Fault fault = stress(program, options).faults.at(0);
  EXPECT_TRUE(fault.diagnosis.mistakes.empty());
  EXPECT_EQ(fault.diagnosis.status, Diagnosis::Status::TooSlow);
  EXPECT_EQ(fault.shrinking, Completion::OutOfTime);
  EXPECT_LE(game_of(fault.failure.test).deal.deck.size(),
            std::max<std::size_t>(outcome_of(game_of(fault.failure.test).deal).drawn, 15));
}

TEST(Loop, AnUnsteadyProgramGetsNoNameAndAGameThatItFailed) {
  int runs = 0;
  FakeProgram program(
      [&](const Game& game) { return ++runs % 3 == 0 ? played(game) : truncating(game); });
  const Report report = stress(program);
  const Fault& fault = report.faults.at(0);
  EXPECT_EQ(report.verdict(), Verdict::WA);
  EXPECT_TRUE(fault.diagnosis.mistakes.empty());
  EXPECT_EQ(fault.failure.trial.run.output, truncating(game_of(fault.failure.test)).output);
}

TEST(Loop, FindsTheLeastSizeAtWhichAProgramCrashes) {
  FakeProgram program([](const Game& game) {
    return game.deal.players() > 10 ? RunResult{.ending = RunEnding::Crashed} : played(game);
  });
  const Fault fault = stress(program).faults.at(0);
  EXPECT_EQ(fault.account.limiting_size, "players");
  EXPECT_EQ(game_of(fault.failure.test).deal.players(), 11U);
}

// A space too many, `p / 2`, the direction kept, and room for ten players.
RunResult first_attempt(const Game& game) {
  if (game.deal.players() > 10) return {.ending = RunEnding::Crashed};
  RuleVariant variant = truncating_division();
  variant.keeps_direction = true;
  return {.output = replaced(predicted_log(game, variant), ",now", ", now")};
}

TEST(Loop, ReportsEveryFaultTheMostBasicFirst) {
  FakeProgram program(first_attempt);
  const Report report = stress(program, {.seed = 1});
  std::vector<std::string_view> said;
  for (const Fault& fault : report.faults) {
    said.push_back(fault.diagnosis.confirmed() ? fault.diagnosis.ids().front()
                                               : fault.account.limiting_size);
    EXPECT_FALSE(validate(source_of(fault.failure.test.input)));
    EXPECT_EQ(fault.failure.trial.run.output, first_attempt(game_of(fault.failure.test)).output);
  }
  EXPECT_THAT(said, ElementsAre("format", "division-truncates", "direction-kept", "players"));
  EXPECT_TRUE(report.diagnosis.mistakes.empty());
  EXPECT_EQ(report.marks->score(), 0);
}

TEST(Loop, ScoresEachSubtaskByItself) {
  RuleVariant variant;
  variant.second_card_missing = true;
  FakeProgram program([&](const Game& game) { return played(game, variant); });
  const Report report = stress(program, {.seed = 1});
  EXPECT_EQ(report.marks->score(), 30 + 15);
  EXPECT_EQ(report.faults.size(), 1U);
  EXPECT_FALSE(report.more_may_follow);
}

TEST(Loop, AnInterruptionKeepsWhatWasFound) {
  bool first_was_told = false;
  FakeProgram program(
      [&](const Game& game) { return first_was_told ? throw Interrupted{} : first_attempt(game); });
  FakeCompiler compiler(&program);
  const Report report = stress_test(GameProblem(), compiler, {}, [&](const Progress& progress) {
    first_was_told |= progress.has_first_fault;
  });
  EXPECT_TRUE(report.interrupted);
  EXPECT_EQ(report.verdict(), Verdict::WA);
  EXPECT_EQ(report.faults.size(), 1U);
}

TEST(Loop, APagesOwnLimitsGiveNoVerdictAndNoScore) {
  for (const RunEnding ending : {RunEnding::CpuLimit, RunEnding::MemoryLimit}) {
    FakeProgram program([&](const Game&) { return RunResult{.ending = ending}; });
    FakeCompiler compiler(&program);
    compiler.facts.is_emulated = true;
    const std::string text = text_report(stress_test(GameProblem(), compiler, {.seed = 1}), {});
    EXPECT_THAT(text, testing::StartsWith("No verdict"));
    EXPECT_THAT(text, testing::HasSubstr("?/30"));
  }
}

TEST(Loop, ACrashAtOnceMayHideMore) {
  FakeProgram program([](const Game&) { return RunResult{.ending = RunEnding::Crashed}; });
  const Report report = stress(program, {.seed = 1});
  EXPECT_EQ(report.faults.size(), 1U);
  EXPECT_TRUE(report.more_may_follow);
}

}  // namespace
}  // namespace cirno::test
