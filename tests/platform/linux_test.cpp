// What only Linux has: signals, fork, /dev, and the scheduler's view of a busy machine.
#include <linux/magic.h>
#include <sched.h>
#include <sys/statfs.h>
#include <sys/wait.h>

#include <csignal>

#include "fixture.h"

namespace cirno::platform {

bool is_running(int process) { return kill(process, 0) == 0; }

namespace {

using namespace std::chrono_literals;
using Linux = ProcessTest;

TEST_F(Linux, InputIsARegularFile) {
  EXPECT_EQ(unruly({"map-input"}, "text").output, "text");
  EXPECT_EQ(unruly({"reopen"}, "text").output, "text");
}

TEST_F(Linux, StoppedProgramMeetsTheWallLimit) {
  limits.wall_time = 100ms;
  EXPECT_EQ(unruly({"stop"}).ending, RunEnding::WallLimit);
}

TEST_F(Linux, SignalToItsGroupStaysThere) {
  EXPECT_EQ(unruly({"signal-group"}).crash_code, "SIGTERM");
}

TEST_F(Linux, MemorySharedByAForkCountsOnce) {
  limits.memory_bytes = 64 * kMebibyte;
  EXPECT_THAT(unruly({"share-with-children", "40"}), Succeeded());
}

TEST_F(Linux, FilesAddUp) {
  struct statfs disk {};
  ASSERT_EQ(statfs(folder.c_str(), &disk), 0);
  if (disk.f_type != EXT4_SUPER_MAGIC) GTEST_SKIP() << "not every file system counts writes";
  limits.file_bytes = 4 * kMebibyte;
  EXPECT_EQ(unruly({"files", "8"}).ending, RunEnding::FileLimit);
}

TEST_F(Linux, StaticArrayLargerThanTheMachine) {
  EXPECT_EQ(run_process({OVERSIZED, {}, {}, folder}, "", limits, cancelled).ending,
            RunEnding::MemoryLimit);
}

TEST_F(Linux, PythonStartsAndRunsOutOfMemory) {
  const auto python = find_program("python3");
  if (!python) GTEST_SKIP() << "python3 is not installed";
  const auto script = [&](const char* text) {
    return run_process({*python, {"-c", text}, {}, folder}, "in", limits, cancelled);
  };
  EXPECT_EQ(
      script("import threading; threading.Thread(target=print, args=[input()]).start()").output,
      "in\n");
  EXPECT_EQ(script("[0] * 10**15").ending, RunEnding::MemoryLimit);
}

// The rest need a Cirno of their own, to give it a strange start or to signal it.
class Caller {
 public:
  Caller(const std::filesystem::path& folder, std::vector<const char*> arguments) {
    arguments.insert(arguments.begin(), CALLER);
    arguments.push_back(nullptr);
    id_ = fork();
    if (id_ != 0) return;
    if (chdir(folder.c_str()) == 0) execv(CALLER, const_cast<char**>(arguments.data()));
    _exit(127);
  }

  void signal(int number) const { kill(id_, number); }

  // The caller exits with its run's Ending.
  std::optional<RunEnding> wait() const {
    int status = 0;
    waitpid(id_, &status, 0);
    return WIFEXITED(status) ? std::optional(static_cast<RunEnding>(WEXITSTATUS(status)))
                             : std::nullopt;
  }

 private:
  pid_t id_;
};

TEST_F(Linux, ProgramInheritsNothing) {
  EXPECT_EQ(Caller(folder, {"30000", UNRULY, "inheritance"}).wait(), RunEnding::Exited);
  EXPECT_EQ(std::filesystem::file_size(folder / "output"), 0);
}

TEST_F(Linux, KillingCirnoEndsTheTree) {
  const Caller caller(folder, {"30000", UNRULY, "leave-child-and-sleep", "ids"});
  const std::vector<int> ids = await_ids(folder / "ids", 2);
  caller.signal(SIGKILL);
  EXPECT_EQ(caller.wait(), std::nullopt);
  ASSERT_EQ(ids.size(), 2);
  EXPECT_TRUE(eventually([&] { return !is_running(ids[0]) && !is_running(ids[1]); }));
}

TEST_F(Linux, SuspendingCirnoHoldsNoProgramUp) {
  const Caller caller(folder, {"30000", UNRULY, "write-when-told", "ids"});
  const std::vector<int> ids = await_ids(folder / "ids", 1);
  caller.signal(SIGSTOP);
  std::filesystem::remove(folder / "ids");
  EXPECT_TRUE(ids.size() == 1 && eventually([&] { return !is_running(ids[0]); }));
  caller.signal(SIGCONT);
  EXPECT_EQ(caller.wait(), RunEnding::Exited);
}

TEST_F(Linux, WaitingForACoreIsNotWallTime) {
  // Eight programs that each need 50 ms take 400 ms on one core.
  cpu_set_t all_cores, one_core;
  ASSERT_EQ(sched_getaffinity(0, sizeof all_cores, &all_cores), 0);
  CPU_ZERO(&one_core);
  CPU_SET(sched_getcpu(), &one_core);
  ASSERT_EQ(sched_setaffinity(0, sizeof one_core, &one_core), 0);
  std::vector<Caller> callers;
  while (callers.size() < 8) callers.push_back({folder, {"250", UNRULY, "work", "50"}});
  sched_setaffinity(0, sizeof all_cores, &all_cores);
  for (const Caller& caller : callers) EXPECT_EQ(caller.wait(), RunEnding::Exited);
}

}  // namespace
}  // namespace cirno::platform
