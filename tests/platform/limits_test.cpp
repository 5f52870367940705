// Each limit: the programs that pass it, and the right programs that come near it.
#include "fixture.h"

namespace cirno::platform {
namespace {

using namespace std::chrono_literals;

using Limiting = ProcessTest;

TEST_F(Limiting, CpuTimeCountsThreadsAndChildren) {
  limits.cpu_time = 100ms;
  for (const char* mode : {"spin", "spin-in-thread", "spin-in-child"}) {
    const RunResult result = unruly({mode});
    EXPECT_EQ(result.ending, RunEnding::CpuLimit) << mode;
    EXPECT_GT(result.cpu_time, limits.cpu_time) << mode;
  }
}

TEST_F(Limiting, SleepingMeetsTheWallLimit) {
  limits.wall_time = 100ms;
  EXPECT_EQ(unruly({"sleep"}).ending, RunEnding::WallLimit);
}

TEST_F(Limiting, SleepingUsesNoCpuTime) {
  limits.cpu_time = 250ms;
  EXPECT_THAT(unruly({"nap", "300"}), Succeeded());
}

TEST_F(Limiting, TouchedMemoryPastTheLimit) {
  limits.memory_bytes = 48 * kMebibyte;
  for (const char* mode : {"allocate", "allocate-at-once", "static"}) {
    EXPECT_EQ(unruly({mode, "500"}).ending, RunEnding::MemoryLimit) << mode;
    EXPECT_EQ(unruly({mode, "50"}).ending, RunEnding::MemoryLimit) << mode;
    const RunResult within = unruly({mode, "16"});
    EXPECT_THAT(within, Succeeded()) << mode;
    EXPECT_GE(within.peak_memory_bytes, 16 * kMebibyte) << mode;
  }
}

TEST_F(Limiting, MemoryOfChildrenAddsUp) {
  limits.memory_bytes = 64 * kMebibyte;
  EXPECT_EQ(unruly({"allocate-in-children", "8"}).ending, RunEnding::MemoryLimit);
}

TEST_F(Limiting, UntouchedMemoryIsFree) {
  limits.memory_bytes = 48 * kMebibyte;
  EXPECT_THAT(unruly({"reserve", "500"}), Succeeded());
}

TEST_F(Limiting, AllocatingWithoutEndOrTouch) {
  limits.memory_bytes = 48 * kMebibyte;
  limits.cpu_time = 300ms;
  for (const char* mode :
       {"allocate-untouched", "allocate-unchecked", "allocate-and-ignore", "allocate-impossible"}) {
    EXPECT_EQ(unruly({mode}).ending, RunEnding::MemoryLimit) << mode;
  }
}

TEST_F(Limiting, ReservedAddressSpaceCanBeAllowed) {
  limits.cpu_time = 100ms;
  limits.reserves_address_space = true;
  EXPECT_EQ(unruly({"allocate-and-ignore"}).ending, RunEnding::CpuLimit);
}

TEST_F(Limiting, StackMayFillTheMemoryLimit) { EXPECT_THAT(unruly({"local-array"}), Succeeded()); }

TEST_F(Limiting, EndlessRecursion) {
  limits.memory_bytes = 48 * kMebibyte;
  EXPECT_EQ(unruly({"recurse"}).ending, RunEnding::MemoryLimit);
}

TEST_F(Limiting, PeakMemoryLeavesOursOut) {
  const std::string ballast(100 * kMebibyte, 'b');
  EXPECT_LT(unruly({"echo"}, std::string_view(ballast).substr(0, 10)).peak_memory_bytes,
            50 * kMebibyte);
}

TEST_F(Limiting, OutputMayReachTheLimitButNotPassIt) {
  limits.output_bytes = 5;
  EXPECT_THAT(unruly({"echo"}, "12345"), Succeeded());
  const RunResult result = unruly({"echo"}, "123456");
  EXPECT_EQ(result.ending, RunEnding::OutputLimit);
  EXPECT_EQ(result.output, "12345");
}

TEST_F(Limiting, EndlessOutputKeepsItsStart) {
  limits.output_bytes = 12;
  const RunResult result = unruly({"flood"});
  EXPECT_EQ(result.ending, RunEnding::OutputLimit);
  EXPECT_EQ(result.output, "012345678901");
}

TEST_F(Limiting, OutputIsNotHeldToTheFileLimit) {
  limits.file_bytes = kMebibyte;
  limits.output_bytes = 4 * kMebibyte;
  EXPECT_THAT(unruly({"print", "3"}), Succeeded());
}

TEST_F(Limiting, DebugLinesAreCutAndForgiven) {
  limits.file_bytes = kMebibyte;
  const RunResult result = unruly({"debug", "20"}, "answer");
  EXPECT_THAT(result, Succeeded());
  EXPECT_EQ(result.output, "answer");
  EXPECT_EQ(result.errors.size(), limits.error_bytes);
}

TEST_F(Limiting, EndlessErrorsRunOutOfTime) {
  limits.cpu_time = 300ms;
  limits.error_bytes = 12;
  const RunResult result = unruly({"flood-errors"});
  EXPECT_EQ(result.ending, RunEnding::CpuLimit);
  EXPECT_EQ(result.errors.size(), 12U);
  EXPECT_THAT("0123456789012345678901", testing::HasSubstr(result.errors));
}

TEST_F(Limiting, FilesAreBounded) {
  limits.file_bytes = 4 * kMebibyte;
  EXPECT_THAT(unruly({"file", "1"}), Succeeded());
  EXPECT_EQ(unruly({"file", "16"}).ending, RunEnding::FileLimit);
}

}  // namespace
}  // namespace cirno::platform
