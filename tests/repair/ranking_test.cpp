#include "repair/ranking.h"

#include <gmock/gmock.h>

namespace cirno::test {
namespace {

constexpr std::size_t kAc = Baseline::kPassed;

// `reaches[0]` is of the program, and each other row of an edit; a higher number costs more.
std::vector<RatedEdit> results(bool is_only_fault,
                               const std::vector<std::vector<std::size_t>>& reaches,
                               std::size_t games_in_time = kNone) {
  std::vector<Baseline> baselines;
  for (const std::size_t reach : reaches[0]) baselines.push_back({{}, reach, reach != kAc});
  std::vector<RatedEdit> edits;
  for (std::size_t edit = 1; edit < reaches.size(); ++edit)
    edits.push_back({edit, static_cast<Cost>(edit)});
  return Ranking(is_only_fault)
      .rank(edits, baselines, [&](std::span<const RatedEdit> playing, const Baseline& baseline) {
        std::vector<Trial> trials;
        if (games_in_time-- == 0) return trials;
        for (const RatedEdit& rated : playing) {
          const std::size_t reach = reaches[rated.edit][&baseline - baselines.data()];
          trials.push_back(reach == kAc ? Trial{} : Trial{Verdict::WA, {}, reach});
        }
        return trials;
      });
}

TEST(Ranking, PutsAnEditThatMendsEveryGameBeforeCheaperOnes) {
  const std::vector<RatedEdit> ranked = results(
      true,
      {{3, kAc, 5}, {4, kAc, kAc}, {kAc, 2, kAc}, {kAc, kAc, 5}, {kAc, kAc, kAc}, {kAc, kAc, kAc}});
  std::vector<std::tuple<std::size_t, bool, bool>> seen;
  seen.reserve(ranked.size());
  for (const RatedEdit& rated : ranked)
    seen.emplace_back(rated.edit, rated.is_harmless, rated.mends_all());
  EXPECT_THAT(seen, testing::ElementsAre(std::tuple(4, true, true), std::tuple(5, true, true),
                                         std::tuple(3, true, false), std::tuple(2, false, false)));
}

TEST(Ranking, WhenTimeRunsOutKeepsOnlyEditsThatMetEnoughGames) {
  const std::vector<std::size_t> failing(2 * kCasesToTell, 3);
  const std::vector<std::size_t> passing(2 * kCasesToTell, kAc);
  EXPECT_TRUE(results(true, {failing, passing}, kCasesToTell).at(0).mends_all());
  EXPECT_THAT(results(true, {failing, passing}, kCasesToTell - 1), testing::IsEmpty());
}

TEST(Ranking, AmongSeveralFaultsItIsEnoughToGetFurther) {
  const std::vector<RatedEdit> ranked = results(false, {{3, 4, 5}, {3, 9, 9}, {6, 7, 8}});
  ASSERT_EQ(ranked.size(), 1U);
  EXPECT_EQ(ranked[0].edit, 2U);
  EXPECT_TRUE(ranked[0].mends_all());
}

}  // namespace
}  // namespace cirno::test
