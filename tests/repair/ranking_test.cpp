#include "repair/ranking.h"

#include <gmock/gmock.h>

#include "support/games.h"

namespace cirno::test {
namespace {

constexpr std::size_t kAc = Baseline::kPassed;

// `reaches[0]` is of the program, and each other row of an edit; a higher number costs more.
std::vector<Entrant> results(bool is_only_fault,
                             const std::vector<std::vector<std::size_t>>& reaches,
                             std::size_t games_in_time = kNone) {
  std::vector<Baseline> baselines;
  for (const std::size_t reach : reaches[0])
    baselines.push_back({parse(kGame), reach, reach != kAc});
  std::vector<Entrant> entrants;
  for (std::size_t edit = 1; edit < reaches.size(); ++edit)
    entrants.push_back({edit, static_cast<Cost>(edit)});
  return Contest(is_only_fault, false)
      .hold(entrants, baselines, [&](std::span<const Entrant> playing, const Baseline& baseline) {
        std::vector<Trial> trials;
        if (games_in_time-- == 0) return trials;
        for (const Entrant& entrant : playing) {
          const std::size_t reach = reaches[entrant.edit][&baseline - baselines.data()];
          trials.push_back(reach == kAc ? Trial{} : Trial{Verdict::WA, {}, reach});
        }
        return trials;
      });
}

TEST(Contest, PutsAnEditThatMendsEveryGameBeforeCheaperOnes) {
  const std::vector<Entrant> ranked = results(
      true,
      {{3, kAc, 5}, {4, kAc, kAc}, {kAc, 2, kAc}, {kAc, kAc, 5}, {kAc, kAc, kAc}, {kAc, kAc, kAc}});
  std::vector<std::tuple<std::size_t, bool, bool>> seen;
  seen.reserve(ranked.size());
  for (const Entrant& entrant : ranked)
    seen.emplace_back(entrant.edit, entrant.is_harmless, entrant.mends_all());
  EXPECT_THAT(seen, testing::ElementsAre(std::tuple(4, true, true), std::tuple(5, true, true),
                                         std::tuple(3, true, false), std::tuple(2, false, false)));
}

TEST(Contest, WhenTimeRunsOutKeepsOnlyEditsThatMetEnoughGames) {
  const std::vector<std::size_t> failing(2 * kGamesToTell, 3);
  const std::vector<std::size_t> passing(2 * kGamesToTell, kAc);
  EXPECT_TRUE(results(true, {failing, passing}, kGamesToTell).at(0).mends_all());
  EXPECT_THAT(results(true, {failing, passing}, kGamesToTell - 1), testing::IsEmpty());
}

TEST(Contest, AmongSeveralFaultsItIsEnoughToGetFurther) {
  const std::vector<Entrant> ranked = results(false, {{3, 4, 5}, {3, 9, 9}, {6, 7, 8}});
  ASSERT_EQ(ranked.size(), 1U);
  EXPECT_EQ(ranked[0].edit, 2U);
  EXPECT_TRUE(ranked[0].mends_all());
}

}  // namespace
}  // namespace cirno::test
