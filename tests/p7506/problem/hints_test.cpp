#include <gmock/gmock.h>

#include "base/random.h"
#include "report/text_report.h"
#include "source/source_text.h"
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
  const Report report = stress_test(GameProblem(), compiler, {.seed = 1, .quick = true});
  Seen seen{report.faults.at(0), "",
            replaced(replaced(text_report(report, {}), "\n      ", " "), "\n", " ")};
  for (const Hint& hint : seen.fault.hints) seen.hints += hint.id;
  return seen;
}

Seen examined(const FakeProgram::Behaviour& behaviour, const ProgramFacts& facts = {}) {
  FakeProgram program(behaviour);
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
    EXPECT_EQ(seen.fault.account.limiting_size, "");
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
  EXPECT_TRUE(seen.fault.diagnosis.mistakes.empty());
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
              AllOf(HasSubstr("inconclusive"), Not(HasSubstr("No known"))));
}

ProgramFacts facts_of(const std::string& source, ProgramKind kind = ProgramKind::Cpp) {
  return {.file = "my.cpp", .kind = kind, .source = source, .live_code = code_only(source, kind)};
}

Seen with_card_files(const std::string& source, const RunResult& run,
                     ProgramKind kind = ProgramKind::Cpp) {
  ProgramFacts facts = facts_of(source, kind);
  facts.file_io = "card";
  return examined([&](const Game& /*game*/) { return run; }, facts);
}

TEST(Hints, AMisnamedInputIsNamedWhateverFollowsFromIt) {
  for (RunResult run :
       {RunResult{.ending = RunEnding::CpuLimit}, RunResult{.ending = RunEnding::Crashed},
        RunResult{.ending = RunEnding::OutputLimit, .output = "Round 1:\n"},
        RunResult{.output = "Round 1:\n lost the game.\n"}, RunResult{}}) {
    for (const std::optional<bool> was_read : {std::optional(false), std::optional<bool>()}) {
      run.read_input_file = was_read;
      const Seen seen = with_card_files(
          "// freopen(\"card.in\", \"r\", stdin);\nfreopen(\"log\", \"w\", stderr);\n"
          "freopen(\"crad.in\", \"r\", stdin);",
          run);
      EXPECT_EQ(seen.hints, "file-io");
      EXPECT_THAT(seen.text, HasSubstr("Line 3 opens 'crad.in'"));
    }
  }
}

TEST(Hints, AMisnamedInputIsFoundHoweverItIsOpened) {
  const RunResult run{.ending = RunEnding::CpuLimit, .read_input_file = false};
  EXPECT_THAT(with_card_files(R"(ofstream o("x"); ifstream in("Card.in");)", run).text,
              AllOf(HasSubstr("opens 'Card.in'"), HasSubstr("lower case")));
  EXPECT_THAT(with_card_files(R"(FILE* in = fopen("D:\\card.in", "rb");)", run).text,
              AllOf(HasSubstr(R"(opens 'D:\card.in')"), HasSubstr("without a folder")));
  EXPECT_THAT(with_card_files(R"(o.open("card.out"); in.open("card.txt");)", run).text,
              HasSubstr("opens 'card.txt'"));
  EXPECT_THAT(with_card_files("f = open(r'in.txt')", run, ProgramKind::Python).text,
              HasSubstr("opens 'in.txt'"));
  EXPECT_THAT(with_card_files(R"(freopen(NAME ".in", "r", stdin);)", run).text,
              AllOf(HasSubstr("never read card.in"), Not(HasSubstr("instead"))));
}

TEST(Hints, ALoopIsNotPutDownToAnInputThatIsRight) {
  RunResult run{.ending = RunEnding::CpuLimit, .read_input_file = false};
  EXPECT_EQ(with_card_files(R"(freopen("./card.in", "r", stdin);)", run).hints, "never-ends");
  run.read_input_file = true;
  EXPECT_EQ(with_card_files(R"(OPEN(card); fopen("notes", "r");)", run).hints, "never-ends");
  run.read_input_file.reset();
  EXPECT_EQ(with_card_files("OPEN(card);", run).hints, "never-ends");
}

constexpr const char* kSum = R"(bool used[9]; double a; cin >> a; cout << round(a); return 0;)";

TEST(Hints, AnotherProblemsProgramIsToldSoAndNothingElse) {
  for (const RunResult& run :
       {RunResult{.output = "42\n"}, RunResult{}, RunResult{.ending = RunEnding::CpuLimit}}) {
    FakeProgram program([&](const Game& /*game*/) { return run; });
    FakeCompiler compiler(&program);
    compiler.facts = facts_of(kSum);
    const Report report = stress_test(GameProblem(), compiler, {.seed = 1});
    ASSERT_EQ(report.faults.size(), 1U);
    EXPECT_THAT(report.faults[0].hints,
                testing::ElementsAre(testing::Field(&Hint::id, "other-problem")));
    EXPECT_THAT(text_report(report, {}),
                AllOf(HasSubstr("P7506"), Not(HasSubstr("[format]")), Not(HasSubstr("More may")),
                      Not(HasSubstr("misreading"))));
  }
  EXPECT_EQ(examined([](const Game& /*game*/) { return RunResult{.output = "YES\n"}; }).hints,
            "other-problem");
}

TEST(Hints, APoorAttemptIsNotAnotherProblems) {
  const auto hints = [](const std::string& source, const RunResult& run) {
    return examined([&](const Game& /*game*/) { return run; }, facts_of(source)).hints;
  };
  EXPECT_EQ(hints("cin >> n;", {}), "no-output");
  EXPECT_EQ(hints(R"(cin >> n; if (n < 0) puts("round");)", {}), "no-output");
  EXPECT_EQ(hints(R"(cin >> s; if (s == "PASS") cout << p;)", {.output = "42\n"}), "");
  EXPECT_EQ(hints(std::string("#include \"game.h\"\n") + kSum, {.exit_code = 1}), "");
  EXPECT_EQ(hints("", {.exit_code = 1, .output = "42\n"}), "");
  EXPECT_EQ(examined(
                [](const Game& game) {
                  return RunResult{.output = "第1局\n" + game.names[0] + "输了\n"};
                },
                facts_of(kSum))
                .hints,
            "");
}

}  // namespace
}  // namespace cirno::test
