// The real program against solutions that share no code with it, on valid games of every profile.
#include "p7506/formats/validate.h"
#include "p7506/generate/generate.h"
#include "support/command_test.h"
#include "support/wine.h"

namespace cirno::test {
namespace {

class Agreement : public CommandTest, public testing::WithParamInterface<std::size_t> {
 protected:
  void expect_agreement_with(const char* solution) {
    const auto profile = static_cast<Profile>(GetParam());
    const std::uint64_t all_games = profile == Profile::Max ? 10 : 300;
    const std::uint64_t games = kUnderWine ? 2 : all_games / (kSanitized ? 10 : 1);
    limits.cpu_time = std::chrono::seconds(20);
    for (std::uint64_t seed = 0; seed < games; ++seed) {
      const std::string input = input_text(generate({.seed = seed, .profile = profile}));
      // The other solution may print without end on an invalid game.
      ASSERT_FALSE(validate(source_of(input))) << "seed " << seed;
      Reply theirs = run(built_program(solution), {}, input);
      std::erase(theirs.out, '\r');  // what printf adds on Windows
      const Reply ours = cirno({}, input);
      ASSERT_THAT(theirs, Prints(testing::EndsWith(" lost the game.\n"))) << "seed " << seed;
      ASSERT_THAT(ours, Prints(testing::_)) << "seed " << seed;
      ASSERT_TRUE(ours.out == theirs.out) << "seed " << seed;
      if (!kSanitized && !kUnderWine) {
        ASSERT_LE(ours.peak_memory_bytes, 16 * kMebibyte);
      }
    }
  }
};

TEST_P(Agreement, WithTheExampleSolution) { expect_agreement_with("example_solution"); }

TEST_P(Agreement, WithThePublishedSolution) {
  if (!fs::exists(built_program("published_solution"))) {
    GTEST_SKIP() << "../shared/published/solution.cpp was absent when the build was configured";
  }
  expect_agreement_with("published_solution");
}

INSTANTIATE_TEST_SUITE_P(Profiles, Agreement, testing::Range(std::size_t{0}, kProfileNames.size()),
                         [](const auto& test) { return std::string(kProfileNames[test.param]); });

}  // namespace
}  // namespace cirno::test
