// What only Windows has: exception codes, batch files, inherited handles, names without case.
#include <windows.h>

#include "fixture.h"

namespace cirno::platform {

bool is_running(int id) {
  const HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, id);
  if (process == nullptr) return false;
  const bool running = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
  CloseHandle(process);
  return running;
}

namespace {

using Windows = ProcessTest;

TEST_F(Windows, ExceptionCodesAreNamed) {
  const auto ending_with = [&](DWORD code) {
    return unruly({"exit", std::to_string(static_cast<int>(code))});
  };
  EXPECT_EQ(ending_with(EXCEPTION_STACK_OVERFLOW).crash, Crash::StackOverflow);
  EXPECT_EQ(ending_with(0xC0000409).crash, Crash::Abort);
  const RunResult missing_library = ending_with(0xC0000135);
  EXPECT_EQ(missing_library.ending, RunEnding::Crashed);
  EXPECT_EQ(missing_library.crash_code, "0xC0000135");
}

TEST_F(Windows, StackOverflowIsNamed) {
  if (GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr) {
    GTEST_SKIP() << "Wine ends a program whose stack overflows with exit code 1";
  }
  limits.memory_bytes = 1024 * kMebibyte;
  const RunResult result = unruly({"recurse"});
  EXPECT_EQ(result.ending, RunEnding::Crashed);
  EXPECT_EQ(result.crash, Crash::StackOverflow);
  EXPECT_EQ(result.crash_code, "0xC00000FD");
}

TEST_F(Windows, MinusOneIsAnExitCode) {
  const RunResult result = unruly({"exit", "-1"});
  EXPECT_EQ(result.ending, RunEnding::Exited);
  EXPECT_EQ(result.exit_code, -1);
}

TEST_F(Windows, BatchFileIsRefused) {
  std::ofstream(folder / "script.BAT") << "exit 0\n";
  EXPECT_THROW(run_process({folder / "script.BAT", {}, {}, {}}, "", limits, cancelled),
               std::system_error);
}

TEST_F(Windows, NamesOfVariablesHaveNoCase) {
  EXPECT_EQ(
      run_process({UNRULY, {"variables", "PATH"}, {"pAtH=1"}, {}}, "", limits, cancelled).output,
      "[1]");
}

TEST_F(Windows, OtherHandlesAreNotInherited) {
  SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
  const HANDLE event = CreateEventW(&inheritable, TRUE, FALSE, nullptr);
  EXPECT_THAT(unruly({"set-event", std::to_string(HandleToLong(event))}), Succeeded());
  EXPECT_EQ(WaitForSingleObject(event, 0), WAIT_TIMEOUT);
  CloseHandle(event);
}

TEST_F(Windows, KillingCirnoEndsTheTree) {
  std::wstring line = L"caller 30000 \"" UNRULY "\" leave-child-and-sleep ids";
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  PROCESS_INFORMATION caller{};
  ASSERT_TRUE(CreateProcessW(L"" CALLER, line.data(), nullptr, nullptr, FALSE, 0, nullptr,
                             folder.c_str(), &startup, &caller));
  const std::vector<int> ids = await_ids(folder / "ids", 2);
  TerminateProcess(caller.hProcess, EXIT_FAILURE);
  WaitForSingleObject(caller.hProcess, INFINITE);
  CloseHandle(caller.hProcess);
  CloseHandle(caller.hThread);
  ASSERT_EQ(ids.size(), 2U);
  EXPECT_TRUE(eventually([&] { return !is_running(ids[0]) && !is_running(ids[1]); }));
}

TEST_F(Windows, ExtensionMayBeLeftOut) {
  const std::filesystem::path program = UNRULY;
  EXPECT_EQ(find_program((program.parent_path() / program.stem()).string()), program);
}

}  // namespace
}  // namespace cirno::platform
