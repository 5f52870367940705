// Starting a program, its streams, how it ends, and what it leaves behind.
#include <fstream>
#include <future>

#include "fixture.h"

namespace cirno::platform {
namespace {

namespace fs = std::filesystem;
using testing::Each;
using testing::Not;
using testing::SizeIs;
using testing::Truly;

using Running = ProcessTest;

TEST_F(Running, PassesEveryByteThrough) {
  std::string input = "\r\n";
  for (int byte = 0; byte < 256; ++byte) input += static_cast<char>(byte);
  const RunResult result = unruly({"echo"}, input);
  EXPECT_THAT(result, Succeeded());
  EXPECT_EQ(result.output, input);
  EXPECT_EQ(result.errors, "");
}

TEST_F(Running, ReportsTheExitCode) {
  const RunResult result = unruly({"exit", "42"});
  EXPECT_EQ(result.ending, RunEnding::Exited);
  EXPECT_EQ(result.exit_code, 42);
}

TEST_F(Running, ArgumentsArriveAsTheyAre) {
  std::vector<std::string> arguments{"words"};
  std::string expected;
  for (const char* word : {"", "two words", "\"", "a\\", "a b\\", "\\\\\"x", "a\\\\b", "\t", "\n",
                           "$HOME %PATH% & | ; '", "*", "琪露诺"}) {
    arguments.emplace_back(word);
    expected += '[' + arguments.back() + ']';
  }
  EXPECT_EQ(unruly(arguments).output, expected);
}

TEST_F(Running, RefusesAnArgumentThatWouldBeCutShort) {
  EXPECT_THROW(unruly({"words", std::string("a\0b", 3)}), std::system_error);
}

TEST_F(Running, EnvironmentGoesOverOurOwn) {
  const std::string path = std::getenv("PATH");
  const auto variables = [&](std::vector<std::string> environment) {
    return run_process({UNRULY, {"variables", "ADDED", "PATH"}, std::move(environment), {}}, "",
                       limits, cancelled)
        .output;
  };
  EXPECT_EQ(variables({"ADDED=a=b"}), "[a=b][" + path + "]");
  EXPECT_EQ(variables({"ADDED=1", "PATH=2", "ADDED=3"}), "[3][2]");
}

TEST_F(Running, PathsMayHoldSpacesQuotesAndChinese) {
  const fs::path odd = folder / u8"琪露诺 's folder";
  const fs::path program = odd / u8"程序 1.exe";
  fs::create_directory(odd);
  fs::copy_file(UNRULY, program);
  EXPECT_THAT(run_process({program, {"file", "1"}, {}, odd}, "", limits, cancelled), Succeeded());
  EXPECT_EQ(fs::file_size(odd / "written"), kMebibyte);
}

TEST_F(Running, RelativeProgramIsFoundFromOurDirectory) {
  EXPECT_THAT(run_process({fs::relative(UNRULY), {"echo"}, {}, folder}, "", limits, cancelled),
              Succeeded());
}

TEST_F(Running, ThrowsWhenItCannotStart) {
  const auto error_of = [&](const Command& command) {
    try {
      run_process(command, "", limits, cancelled);
    } catch (const std::system_error& error) {
      return error.code();
    }
    return std::error_code();
  };
  EXPECT_EQ(error_of({folder / "missing.exe", {}, {}, {}}), std::errc::no_such_file_or_directory);
  EXPECT_TRUE(error_of({UNRULY, {"echo"}, {}, folder / "missing"}));
  const fs::path text = folder / "text.exe";
  std::ofstream(text) << "not a program\n";
#ifndef _WIN32
  EXPECT_EQ(error_of({text, {}, {}, {}}), std::errc::permission_denied);
  fs::permissions(text, fs::perms::owner_all);
#endif
  EXPECT_EQ(error_of({text, {}, {}, {}}), std::errc::executable_format_error);
  EXPECT_THAT(unruly({"echo"}), Succeeded());
}

TEST_F(Running, InputMayGoUnread) {
  EXPECT_THAT(unruly({"exit", "0"}, std::string(4 * kMebibyte, 'i')), Succeeded());
}

TEST_F(Running, MegabytesMayBeWrittenBeforeReading) {
  limits.output_bytes = 4 * kMebibyte;
  const std::string input(2 * kMebibyte, 'i');
  const RunResult result = unruly({"write-then-echo", "2"}, input);
  EXPECT_THAT(result, Succeeded());
  EXPECT_TRUE(result.output == std::string(2 * kMebibyte, 'x') + input);
}

TEST_F(Running, ThreadsStart) { EXPECT_EQ(unruly({"thread"}, "text").output, "text"); }

TEST_F(Running, NamesTheCrash) {
  for (const auto& [mode, crash] : {std::pair{"null", Crash::BadAccess},
                                    {"abort", Crash::Abort},
                                    {"throw", Crash::Abort},
#ifdef __x86_64__
                                    {"divide", Crash::Arithmetic},
#endif
                                    {"trap", Crash::IllegalInstruction}}) {
    const RunResult result = unruly({mode, "7"});
    EXPECT_EQ(result.ending, RunEnding::Crashed) << mode;
    EXPECT_EQ(result.crash, crash) << mode;
  }
  EXPECT_THAT(unruly({"null"}).crash_code, testing::AnyOf("SIGSEGV", "0xC0000005"));
  EXPECT_TRUE(fs::is_empty(folder));
}

TEST_F(Running, ChildLeftBehindIsGone) {
  const RunResult result = unruly({"leave-child"});
  EXPECT_THAT(result, Succeeded());
  EXPECT_THAT(ids_in(result.output), AllOf(SizeIs(1), Each(Not(Truly(is_running)))));
}

TEST_F(Running, CancellingEndsTheWholeTreeAndNoOtherRun) {
  auto victim = std::async(std::launch::async, [&] {
    return unruly({"leave-child-and-sleep", "ids"});
  });
  const std::vector<int> ids = await_ids(folder / "ids", 2);

  const std::atomic<bool> never = false;
  EXPECT_THAT(run_process({UNRULY, {"leave-child"}, {}, {}}, "", limits, never), Succeeded());
  EXPECT_THAT(ids, AllOf(SizeIs(2), Each(Truly(is_running))));

  cancelled = true;
  EXPECT_EQ(victim.get().ending, RunEnding::Cancelled);
  EXPECT_THAT(ids, Each(Not(Truly(is_running))));
  EXPECT_EQ(unruly({"sleep"}).ending, RunEnding::Cancelled);
  cancelled = false;
  EXPECT_THAT(unruly({"echo"}), Succeeded());
}

TEST_F(Running, ParallelRunsKeepToThemselves) {
  std::vector<std::future<void>> jobs;
  for (const char letter : {'a', 'b', 'c', 'd'}) {
    jobs.push_back(std::async(std::launch::async, [this, letter] {
      for (int size = 1; size <= 10; ++size) {
        const std::string input(size, letter);
        EXPECT_EQ(unruly({"echo"}, input).output, input);
      }
    }));
  }
}

TEST_F(Running, FindsPrograms) {
  EXPECT_EQ(find_program(UNRULY), fs::path(UNRULY));
  EXPECT_EQ(find_program(folder.string()), std::nullopt);
  EXPECT_EQ(find_program("no-such-program"), std::nullopt);
  EXPECT_EQ(find_program(""), std::nullopt);
#ifdef _WIN32
  const std::optional<fs::path> shell = find_program("cmd");
#else
  const std::optional<fs::path> shell = find_program("sh");
#endif
  ASSERT_TRUE(shell);
  EXPECT_TRUE(shell->is_absolute() && fs::exists(*shell));
}

}  // namespace
}  // namespace cirno::platform
